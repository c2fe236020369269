// Times faceted searches through HTTP and GraphQL, beside OpenSearch on the same products, and compares their answers:
// npm run bench:search -- OPENSEARCH_PROGRAM FOLDER [PRODUCTS...]
// Both systems' data stays in the folder, so that a second run is quick.
import { deepStrictEqual } from 'node:assert';
import { join, resolve } from 'node:path';
import { UsageError } from '../src/errors.js';
import { median, runBench, secondsOf } from './run-bench.js';
import { OpenSearch } from './search-opensearch.js';
import { randomFrom } from './search-products.js';
import { COLUMNS, questionFor } from './search-questions.js';
import { changeProducts, Sluice } from './search-sluice.js';

const SIZES = [10_000, 100_000, 1_000_000];
/** In one turn, a system answers so many questions of each column. */
const QUESTIONS_PER_TURN = 25;
/** Both systems' compilers need the first. */
const [WARM_UP_TURNS, TIMED_TURNS] = [30, 16];
/** Several times what a crawl changes. */
const CHANGES_PER_SECOND = 1000;
const CHANGING_SECONDS = 8;

const p95 = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(0.95 * values.length)] ?? Number.NaN;
const geometricMean = (values: number[]): number => values.reduce((a, b) => a * b) ** (1 / values.length);

interface Times {
  column: string;
  ours: number[];
  theirs: number[];
}

/** The systems take short turns with the same questions, so that a busy moment slows them alike. */
async function timeQuestions(sluice: Sluice, peer: OpenSearch, count: number): Promise<Times[]> {
  const all = Object.keys(COLUMNS).map((column): Times => ({ column, ours: [], theirs: [] }));
  const random = randomFrom(count);
  for (let turn = 0; turn < WARM_UP_TURNS + TIMED_TURNS; turn += 1) {
    const timed = async <T>(millis: number[], ask: () => Promise<T>): Promise<T> => {
      const start = performance.now();
      const answer = await ask();
      if (turn >= WARM_UP_TURNS) millis.push(performance.now() - start);
      return answer;
    };
    const asked = [];
    for (const { column, ours, theirs } of Array.from({ length: QUESTIONS_PER_TURN }, () => all).flat()) {
      const question = questionFor(column, count, random);
      asked.push({ question, theirs, ...(await timed(ours, () => sluice.ask(question))) });
    }
    for (const { question, theirs, answer, edges } of asked) {
      const expected = await timed(theirs, () => peer.ask(count, question, edges));
      deepStrictEqual({ question, answer }, { question, answer: expected });
    }
  }
  return all;
}

function report(all: Times[]): void {
  const rows = Object.entries({ median, p95 }).flatMap(([name, statistic]) => {
    const row = (values: number[]): object =>
      Object.fromEntries(
        [...all.map(({ column }) => column), 'geometric mean'].map((column, index) => [
          column,
          Number((values[index] ?? geometricMean(values)).toPrecision(3)),
        ]),
      );
    return [
      [`Sluice, ${name} ms`, row(all.map(({ ours }) => statistic(ours)))],
      [`OpenSearch, ${name} ms`, row(all.map(({ theirs }) => statistic(theirs)))],
      [`ratio, ${name}`, row(all.map(({ ours, theirs }) => statistic(theirs) / statistic(ours)))],
    ];
  });
  console.table(Object.fromEntries(rows));
}

async function timeAmidChanges(sluice: Sluice, folder: string, count: number): Promise<string> {
  let isChanging = true;
  const changing = changeProducts(folder, CHANGES_PER_SECOND, CHANGING_SECONDS).finally(() => (isChanging = false));
  const [random, millis] = [randomFrom(0), [] as number[]];
  while (isChanging) {
    const question = questionFor('three filters', count, random);
    millis.push(1000 * (await secondsOf(() => sluice.ask(question))));
  }
  await changing;
  return `median ${median(millis).toFixed(1)} ms, p95 ${p95(millis).toFixed(1)}, slowest ${Math.max(...millis).toFixed(0)}`;
}

async function measure(peer: OpenSearch, folder: string, count: number): Promise<void> {
  console.log(`\n${count.toLocaleString('en')} products`);
  await peer.load(count);
  await Sluice.load(folder, count);
  let sluice!: Sluice;
  const start = Sluice.hasSnapshot(folder) ? 'from a snapshot' : 'with no snapshot';
  const seconds = await secondsOf(async () => {
    sluice = await Sluice.start(folder);
    await sluice.ask(questionFor('no filter', count, Math.random));
  });
  try {
    console.log(`The first answer came ${seconds.toFixed(1)} s after Sluice and its Neo4j were started, ${start}`);
    report(await timeQuestions(sluice, peer, count));
    const amidChanges = await timeAmidChanges(sluice, folder, count);
    console.log(`Three filters, while ${CHANGES_PER_SECOND} products change each second: ${amidChanges}`);
    console.log(`All answers agreed. The API process took at most ${Math.round(await sluice.peakMegabytes())} MB`);
  } finally {
    await sluice.stop();
  }
}

await runBench(async () => {
  const [program, folder, ...sizes] = process.argv.slice(2);
  if (!program || !folder) throw new UsageError('Give the path of bin/opensearch, and a folder for the data.');
  const peer = await OpenSearch.start(resolve(program), resolve(folder, 'opensearch'));
  try {
    for (const count of sizes.length > 0 ? sizes.map(Number) : SIZES) {
      await measure(peer, join(resolve(folder), `sluice-${count}`), count);
    }
  } finally {
    await peer.stop();
  }
});
