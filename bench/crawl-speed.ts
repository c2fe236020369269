// Times crawls through the API, beside a stock CheerioCrawler that only follows links:
// npm run bench:crawl -- [--no-peer] [PRODUCTS | --saved FOLDER]
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { CheerioCrawler, Configuration, LogLevel, log } from '@crawlee/cheerio';
import { secondsOf } from './run-bench.js';
import { post, type Server, startSluice } from './servers.js';
import { type Shop, withShops } from './shops.js';

/** The peer is at its best on a small shop. The first one also shows what starting costs. */
const SMALL_SHOP = { products: 1000 };
const POLL_MILLIS = 250;

const { values, positionals } = parseArgs({
  options: { 'no-peer': { type: 'boolean' }, saved: { type: 'string' } },
  allowPositionals: true,
});
const { saved } = values;
const shops: Shop[] = saved
  ? [
      { folder: saved, half: 0 },
      { folder: saved, half: 1 },
    ]
  : [SMALL_SHOP, { products: Number(positionals[0] ?? 5000) }, SMALL_SHOP];
const folder = await mkdtemp(join(tmpdir(), 'sluice-bench-'));

interface Crawl {
  id: string;
  status: string;
  stats: { pagesFetched: number };
}

async function crawlWithSluice(sluice: Server, url: string): Promise<number> {
  async function ask(operation: 'query' | 'mutation', field: string): Promise<Crawl> {
    const query = `${operation} { crawl: ${field} { id status stats { pagesFetched } } }`;
    return (await post<{ data: { crawl: Crawl } }>(sluice, '/graphql', JSON.stringify({ query }))).data.crawl;
  }
  const { id } = await ask('mutation', `startCrawl(input: {url: "${url}", maxPages: 1000000})`);
  for (;;) {
    await sleep(POLL_MILLIS);
    const { status, stats } = await ask('query', `crawl(id: "${id}")`);
    if (status === 'SUCCEEDED') return stats.pagesFetched;
    if (status === 'FAILED') throw new Error('The crawl failed.');
  }
}

async function crawlWithCheerio(url: string): Promise<number> {
  log.setLevel(LogLevel.OFF);
  const localDataDirectory = await mkdtemp(join(folder, 'crawlee-'));
  const crawler = new CheerioCrawler(
    { requestHandler: ({ enqueueLinks }) => enqueueLinks().then(() => undefined) },
    new Configuration({ storageClientOptions: { localDataDirectory } }),
  );
  return (await crawler.run([url])).requestsFinished;
}

async function timeCrawl(name: string, crawl: () => Promise<number>): Promise<void> {
  let pages = 0;
  const seconds = await secondsOf(async () => (pages = await crawl()));
  console.log(`${name}: ${pages} pages in ${seconds.toFixed(1)} s, ${Math.round(pages / seconds)} a second`);
}

async function timeEach(name: string, urls: string[], crawl: (url: string) => Promise<number>): Promise<void> {
  for (const [index, url] of urls.entries()) {
    await timeCrawl(index === 0 ? `${name}, just started` : name, () => crawl(url));
  }
}

async function timeBoth(urls: string[]): Promise<void> {
  if (!values['no-peer']) await timeEach('CheerioCrawler', urls, crawlWithCheerio);
  const sluice = await startSluice(folder, {
    SLUICE_ALLOW_HOSTS: '127.0.0.1',
    SLUICE_CRAWL_DELAY_MS: '0',
    // A browser would ask the real sites for a saved page's scripts.
    SLUICE_BROWSER: join(folder, 'none'),
  });
  try {
    await timeEach('Sluice', urls, (url) => crawlWithSluice(sluice, url));
    await timeCrawl('Sluice, unchanged', () => crawlWithSluice(sluice, urls[1] as string));
  } finally {
    await sluice.stop();
  }
}

await withShops(shops, timeBoth).finally(() => rm(folder, { recursive: true }));
