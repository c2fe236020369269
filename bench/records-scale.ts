// Times result pages of 500 and of 5,000 records, in several forms: npm run bench:records
import { batchesOf } from '../src/collections.js';
import { SluiceError } from '../src/errors.js';
import { extract } from '../src/extract/extract.js';
import { median, runBench, secondsOf } from './run-bench.js';

const SIZES = [500, 5000];
const ROUNDS = 5;

const word = (i: number): string => `N${String(i).replace(/\d/g, (digit) => 'aeilmnorst'.charAt(Number(digit)))}`;
const picture = (i: number): string => `<a href="/item/${i}"><img src="/${i}.jpg"></a>`;
const card = (i: number): string =>
  `<div class="card">${picture(i)}<h3><a href="/item/${i}">${word(i)} kettle</a></h3><s>£${i + 20}</s> <b>£${i + 10}</b></div>`;
const home = (i: number): string =>
  `<li>${picture(i)}<h3>${word(i)} Road, Witney, OX28</h3><b>£${200 + i},000</b><p><i class="bed"></i>${1 + (i % 5)}
   <i class="bath"></i>${1 + (i % 2)}</p><p>A detached house with two reception rooms, a long garden and a garage, close to the town.</p></li>`;
const car = (i: number): string =>
  `<tr><td><a href="/item/${i}">2016 Ford Focus 1.5 ${word(i)} 5dr</a></td></tr>
   <tr><td>${picture(i)}</td><td>Mileage: ${40_000 + i}</td><td>Diesel</td><td>Manual</td><td>£${5000 + i}</td></tr>`;

const FORMS: Record<string, (numbers: number[]) => string> = {
  'products in one list': (numbers) => numbers.map(card).join(''),
  'products in grid rows': (numbers) =>
    [...batchesOf(numbers, 4)].map((row) => `<div>${row.map(card).join('')}</div>`).join(''),
  'products in sections': (numbers) =>
    [...batchesOf(numbers, 5)].map((row) => `<h2>More</h2><div>${row.map(card).join('')}</div>`).join(''),
  homes: (numbers) => `<ul>${numbers.map(home).join('')}</ul>`,
  'cars in two table rows': (numbers) => `<table>${numbers.map(car).join('')}</table>`,
};

async function millisFor(write: (numbers: number[]) => string, size: number): Promise<number> {
  const html = `<html lang="en-GB"><title>Results</title><main><h1>Results</h1>${write(Array.from({ length: size }, (_, i) => i))}</main>`;
  const page = { html, url: 'https://site.example/results' };
  const found = (await extract(page)).records?.length ?? 0;
  if (found !== size) throw new SluiceError('WRONG_RESULT', `${found} of ${size} records were found.`);
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round += 1) times.push(await secondsOf(() => extract(page)));
  return Math.round(1000 * median(times));
}

await runBench(async () => {
  for (const [form, write] of Object.entries(FORMS)) {
    const times: number[] = [];
    for (const size of SIZES) times.push(await millisFor(write, size));
    const [small = 0, large = 0] = times;
    console.log(
      `${form}: ${small} ms for ${SIZES[0]} records, ${large} ms for ${SIZES[1]}, ${(large / small).toFixed(1)} times as long`,
    );
  }
});
