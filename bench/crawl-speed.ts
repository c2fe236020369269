// Times a crawl and a recrawl through the API, beside a stock CheerioCrawler that only follows links:
// npm run bench:crawl -- [--no-peer] [PRODUCTS]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { CheerioCrawler, Configuration, LogLevel, log } from '@crawlee/cheerio';
import { serveSite } from '../demo/site.js';
import { originOf } from '../src/api/http-server.js';
import { freePort } from '../src/database/keeper.js';
import { packagePath } from '../src/package.js';
import { generatedShop } from './generated-shop.js';
import { secondsOf } from './run-bench.js';

const { values, positionals } = parseArgs({ options: { 'no-peer': { type: 'boolean' } }, allowPositionals: true });
const products = Number(positionals[0] ?? 2000);
const site = await serveSite(generatedShop(products), 0);
const folder = await mkdtemp(join(tmpdir(), 'sluice-bench-'));
const port = await freePort();

async function ask<T>(query: string): Promise<T> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ query }) };
  const { data, errors } = (await (await fetch(`http://127.0.0.1:${port}/graphql`, request)).json()) as {
    data: T;
    errors?: Error[];
  };
  if (errors) throw new Error(errors[0]?.message);
  return data;
}

async function crawlWithSluice(): Promise<number> {
  const input = `{url: "${originOf(site)}", maxPages: 1000000}`;
  const { startCrawl } = await ask<{ startCrawl: { id: string } }>(`mutation { startCrawl(input: ${input}) { id } }`);
  for (;;) {
    await sleep(100);
    const { crawl } = await ask<{ crawl: { status: string; stats: { pagesFetched: number } } }>(
      `{ crawl(id: "${startCrawl.id}") { status stats { pagesFetched } } }`,
    );
    if (crawl.status === 'SUCCEEDED') return crawl.stats.pagesFetched;
    if (crawl.status === 'FAILED') throw new Error('The crawl failed.');
  }
}

async function crawlWithCheerio(): Promise<number> {
  log.setLevel(LogLevel.OFF);
  const configuration = new Configuration({ storageClientOptions: { localDataDirectory: join(folder, 'crawlee') } });
  const crawler = new CheerioCrawler(
    { requestHandler: ({ enqueueLinks }) => enqueueLinks().then(() => undefined) },
    configuration,
  );
  return (await crawler.run([`${originOf(site)}/`])).requestsFinished;
}

async function timeCrawl(name: string, crawl: () => Promise<number>): Promise<void> {
  let pages = 0;
  const seconds = await secondsOf(async () => (pages = await crawl()));
  console.log(`${name}: ${pages} pages in ${seconds.toFixed(1)} s, ${Math.round(pages / seconds)} a second`);
}

if (!values['no-peer']) await timeCrawl('CheerioCrawler', crawlWithCheerio);

const settings = {
  PORT: String(port),
  SLUICE_DATA_DIR: folder,
  SLUICE_ALLOW_HOSTS: '127.0.0.1',
  SLUICE_CRAWL_DELAY_MS: '0',
};
const sluice = spawn(process.execPath, [packagePath('dist/src/cli/main.js'), 'serve'], {
  cwd: folder,
  env: { ...process.env, ...settings, NEO4J_URI: '', REDIS_URL: '', SLUICE_TOKEN: '' },
  stdio: ['ignore', 'ignore', 'inherit'],
});
const ended = once(sluice, 'exit');
try {
  while (sluice.exitCode === null && !(await ask('{ __typename }').catch(() => false))) await sleep(200);
  await timeCrawl('Sluice', crawlWithSluice);
  await timeCrawl('Sluice, unchanged', crawlWithSluice);
} finally {
  sluice.kill();
  await ended;
  site.close();
  await rm(folder, { recursive: true });
}
