// Times crawls through the API, beside a stock CheerioCrawler that only follows links:
// npm run bench:crawl -- [--no-peer] [PRODUCTS | --saved FOLDER]
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs, promisify } from 'node:util';
import type { TimedCrawl } from './cheerio-crawl.js';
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

async function crawlWithSluice(sluice: Server, url: string): Promise<TimedCrawl> {
  async function ask(operation: 'query' | 'mutation', field: string): Promise<Crawl> {
    const query = `${operation} { crawl: ${field} { id status stats { pagesFetched } } }`;
    return (await post<{ data: { crawl: Crawl } }>(sluice, '/graphql', JSON.stringify({ query }))).data.crawl;
  }
  const start = performance.now();
  const { id } = await ask('mutation', `startCrawl(input: {url: "${url}", maxPages: 1000000})`);
  for (;;) {
    await sleep(POLL_MILLIS);
    const { status, stats } = await ask('query', `crawl(id: "${id}")`);
    if (status === 'SUCCEEDED') return { pages: stats.pagesFetched, seconds: (performance.now() - start) / 1000 };
    if (status === 'FAILED') throw new Error('The crawl failed.');
  }
}

/** In a process of its own, since one crawl leaves gigabytes on its heap, which would slow the next. */
async function crawlWithCheerio(url: string): Promise<TimedCrawl> {
  const command = [join(import.meta.dirname, 'cheerio-crawl.js'), url, await mkdtemp(join(folder, 'crawlee-'))];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  return JSON.parse(stdout) as TimedCrawl;
}

function print(name: string, { pages, seconds }: TimedCrawl): void {
  console.log(`${name}: ${pages} pages in ${seconds.toFixed(1)} s, ${Math.round(pages / seconds)} a second`);
}

async function timeBoth(urls: string[]): Promise<void> {
  const sluice = await startSluice(folder, {
    SLUICE_ALLOW_HOSTS: '127.0.0.1',
    SLUICE_CRAWL_DELAY_MS: '0',
    // A browser would ask the real sites for a saved page's scripts.
    SLUICE_BROWSER: join(folder, 'none'),
  });
  try {
    for (const [index, url] of urls.entries()) {
      print(index === 0 ? 'Sluice, just started' : 'Sluice', await crawlWithSluice(sluice, url));
    }
    print('Sluice, unchanged', await crawlWithSluice(sluice, urls[1] as string));
  } finally {
    await sluice.stop();
  }
  // The peer goes last, since a crawl right after its own is slower by a fifth.
  for (const url of values['no-peer'] ? [] : urls) print('CheerioCrawler', await crawlWithCheerio(url));
}

await withShops(shops, timeBoth).finally(() => rm(folder, { recursive: true }));
