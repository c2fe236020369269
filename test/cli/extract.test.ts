import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { run, start, temporaryFolder } from '../support/command.js';
import { plainPage, productPage, redirect, serve } from '../support/site.js';

const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function folderWith(files) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test('gives one line for each input, in order, and fetches nothing for a saved page', async () => {
  const site = await serve({});
  const line = (file) => JSON.stringify({ file, url: `${site.url}products/${file}` });
  const cwd = folderWith({
    'a.gz': gzipSync(productPage('Steel Kettle', { price: 12.5 })),
    'b.html': '<title>404 - Page not found</title>',
    'c.png': Buffer.from([137, 80, 78, 71, 0]),
    list: `\ufeff${[line('a.gz'), line('missing'), '', '{"file', line('b.html'), line('c.png')].join('\r\n')}`,
  });
  const { status, stdout } = await start(['extract', '--list', 'list'], {}, { cwd }).ended;
  expect(parseLines(stdout)).toMatchObject([
    {
      url: `${site.url}products/a.gz`,
      kind: 'product',
      domain: 'products',
      product: { name: 'Steel Kettle', price: 12.5 },
    },
    { error: expect.stringContaining('no such file') },
    { error: expect.stringContaining('line 4') },
    { kind: 'other', obstacle: 'SOFT_NOT_FOUND' },
    { error: 'c.png holds no HTML.' },
  ]);
  expect([status, site.requests]).toEqual([1, []]);
});

test('reads live pages, with the settings of a .env file', async () => {
  const site = await serve({
    '/old': redirect('/products/kettle'),
    '/products/kettle': productPage('Steel Kettle'),
    '/': plainPage(),
  });
  const cwd = folderWith({ '.env': 'SLUICE_ALLOW_HOSTS=127.0.0.1\nSLUICE_CRAWL_DELAY_MS=0' });
  const { status, stdout } = await start(['extract', `${site.url}old`, site.url], {}, { cwd }).ended;
  expect(parseLines(stdout)).toMatchObject([{ url: `${site.url}products/kettle`, kind: 'product' }, { kind: 'other' }]);
  expect(status).toBe(0);
});

test.each([
  [['extract'], {}, /Give a file/],
  [['extract', '--domain', 'boats', 'a.html'], {}, /Unknown domain "boats"/],
  [['crawl'], {}, /Give an address/],
  [['crawl', 'ftp://shop.example'], {}, /not an http or https address/],
  [['crawl', '--max-pages', 'many', 'shop.example'], {}, /maxPages must be a whole number/],
  [['serve'], { PORT: 'http' }, /^PORT must be a whole number/],
  [['serve'], { SLUICE_ALLOW_HOSTS: 'http://intranet' }, /^SLUICE_ALLOW_HOSTS must list/],
  [['scrape'], {}, /unknown command/],
])('%j with %j is bad usage', async (args, variables, message) => {
  expect(await run(args, variables)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
