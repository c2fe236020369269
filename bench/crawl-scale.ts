// Measures one worker at scale, on generated shops: npm run bench:scale -- sites|pages|crawls [COUNT]
import { readdirSync, statSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { UsageError } from '../src/errors.js';
import { isFinished, queueCrawls } from '../src/graph/crawls.js';
import type { Graph } from '../src/graph/graph.js';
import { nodesById } from '../src/graph/reads.js';
import { idsOf } from '../src/ids.js';
import { startWorker } from '../src/jobs/worker.js';
import { readSettings } from '../src/settings.js';
import { runBench, secondsOf } from './run-bench.js';
import { withScratchGraph } from './scratch-graph.js';
import { type Shop, withShops } from './shops.js';

const POLL_MILLIS = { one: 100, many: 1000 };
const MEMORY_SAMPLES = 10;
const PRODUCTS_OF_SMALL_SHOP = 24;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;
const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`;
let pagesStored = 0;

function printMemory(when: string): void {
  collectGarbage();
  const { heapUsed, rss } = process.memoryUsage();
  console.log(`${when}: heap ${megabytes(heapUsed)}, process ${megabytes(rss)}`);
}

/** Of the whole machine, in milliseconds. */
const busyTime = (): number => cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);

const shopsOf = (count: number, shop: Shop): Shop[] => Array.from({ length: count }, () => shop);

async function withWorker(graph: Graph, delay: 'paced' | 'unpaced', work: () => Promise<void>): Promise<void> {
  const variables = { SLUICE_ALLOW_HOSTS: '127.0.0.1', SLUICE_CRAWL_DELAY_MS: delay === 'paced' ? undefined : '0' };
  const worker = await startWorker(graph, readSettings(variables));
  await work().finally(() => worker.stop());
}

/** Gives how many pages were fetched. */
async function crawl(graph: Graph, urls: string[], onProgress?: (pages: number) => void): Promise<number> {
  const requested = urls.map((url) => ({ url, maxPages: 1_000_000, maxDepth: 5 }));
  const ids = idsOf(await queueCrawls(graph, requested));
  for (;;) {
    await sleep(urls.length === 1 ? POLL_MILLIS.one : POLL_MILLIS.many);
    const crawls = (await nodesById(graph.read, 'crawl', ids)).filter((found) => found !== undefined);
    const failed = crawls.find(({ status }) => status === 'FAILED');
    if (failed) throw new Error(`${failed.url} failed: ${failed.report?.problems[0]?.message}`);
    const pages = crawls.reduce((sum, { report }) => sum + (report?.stats.pagesFetched ?? 0), 0);
    if (crawls.every(isFinished)) return pages;
    onProgress?.(pages);
  }
}

async function timeCrawl(name: string, work: () => Promise<number>): Promise<number> {
  const [busyBefore, ownBefore] = [busyTime(), process.cpuUsage()];
  let pages = 0;
  const seconds = await secondsOf(async () => (pages = await work()));
  const [busy, { user, system }] = [busyTime() - busyBefore, process.cpuUsage(ownBefore)];
  console.log(
    `${name}: ${pages} pages in ${seconds.toFixed(1)} s, ${Math.round(pages / seconds)} a second;`,
    `cores ${Math.round(busy / (10 * seconds * cpus().length))}% busy;`,
    `${(busy / pages).toFixed(1)} ms of CPU a page, ${((user + system) / 1000 / pages).toFixed(1)} in the worker`,
  );
  return pages;
}

/** Many sites at the default delay, beside one site of as many products with none. A first crawl warms Neo4j up. */
async function manySites(graph: Graph, sites = 200): Promise<void> {
  const time = (name: string, delay: 'paced' | 'unpaced', shops: Shop[]): Promise<void> =>
    withWorker(graph, delay, () =>
      withShops(shops, async (urls) => {
        pagesStored += await timeCrawl(name, () => crawl(graph, urls));
        printMemory('Then');
      }),
    );
  await time('Warming up', 'unpaced', shopsOf(10, { products: 100 }));
  await time(`${sites} sites`, 'paced', shopsOf(sites, { products: PRODUCTS_OF_SMALL_SHOP }));
  await time('One site, no delay', 'unpaced', [{ products: sites * PRODUCTS_OF_SMALL_SHOP }]);
}

function manyPages(graph: Graph, products = 100_000): Promise<void> {
  const step = products / MEMORY_SAMPLES;
  let next = step;
  function sample(pages: number): void {
    if (pages < next) return;
    printMemory(`${pages} pages`);
    next += step;
  }
  return withWorker(graph, 'unpaced', () =>
    withShops([{ products, isSmall: true }], async (urls) => {
      pagesStored = await timeCrawl('First crawl', () => crawl(graph, urls, sample));
      await timeCrawl('Unchanged', () => crawl(graph, urls));
      printMemory('Then');
    }),
  );
}

function manyCrawls(graph: Graph, sites = 200): Promise<void> {
  return withWorker(graph, 'unpaced', () =>
    withShops(shopsOf(sites, { products: PRODUCTS_OF_SMALL_SHOP, isSmall: true }), async (urls) => {
      for (const [index, url] of urls.entries()) {
        pagesStored += await crawl(graph, [url]);
        if ((index + 1) % Math.ceil(sites / MEMORY_SAMPLES) === 0) printMemory(`${index + 1} crawls`);
      }
    }),
  );
}

function printSizes(dataFolder: string): void {
  const store = join(dataFolder, 'neo4j/data/databases/neo4j');
  const files = readdirSync(store, { recursive: true, encoding: 'utf8' });
  const bytes = files.reduce((sum, name) => sum + statSync(join(store, name)).size, 0);
  console.log(`The process peaked at ${megabytes(process.resourceUsage().maxRSS * 1024)}.`);
  console.log(`The graph takes ${megabytes(bytes)}, ${(bytes / 1000 / pagesStored).toFixed(1)} KB a page.`);
}

await runBench(async () => {
  const [name = '', count] = process.argv.slice(2);
  const measure = new Map(Object.entries({ sites: manySites, pages: manyPages, crawls: manyCrawls })).get(name);
  if (!measure) throw new UsageError('Give sites, pages or crawls, and optionally how many.');
  await withScratchGraph((graph) => measure(graph, count ? Number(count) : undefined), printSizes);
});
