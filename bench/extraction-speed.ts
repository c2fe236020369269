// Times bytes to result on one thread, beside parse5 merely parsing: npm run bench:extraction -- FOLDER
import { parse } from 'parse5';
import { UsageError } from '../src/errors.js';
import { extract } from '../src/extract/extract.js';
import { median, runBench, secondsOf } from './run-bench.js';
import { savedPages } from './saved-pages.js';

const ROUNDS = 3;

await runBench(async () => {
  const [folder] = process.argv.slice(2);
  if (!folder) throw new UsageError('Give a folder with gold.jsonl and pages/.');
  const pages = savedPages(folder);

  const rounds: { parse5: number; sluice: number }[] = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    const parse5 = await secondsOf(() => {
      for (const { html } of pages) parse(html.toString());
    });
    const sluice = await secondsOf(async () => {
      for (const page of pages) await extract(page);
    });
    rounds.push({ parse5, sluice });
    console.log(`${pages.length} pages: parse5 ${parse5.toFixed(2)} s, Sluice ${sluice.toFixed(2)} s`);
  }
  console.log(`Sluice takes ${median(rounds.map(({ parse5, sluice }) => sluice / parse5)).toFixed(2)} times as long.`);
});
