import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Discovery } from '../../src/crawl/discovery.js';
import { Problems } from '../../src/crawl/problems.js';
import { readLinks } from '../../src/crawl/read-links.js';
import { marksOf } from '../../src/crawl/traps/page-marks.js';
import { parsePage } from '../../src/page/parse-page.js';

const ORIGIN = 'https://shop.example';
const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);
const word = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);

/** Walks a site that is a function from an address to its links, title and products. */
async function walk(site, maxPages = 3000) {
  const problems = new Problems();
  const options = { url: `${ORIGIN}/`, maxPages, maxDepth: 5 };
  const discovery = new Discovery(options, [], problems, async (urls) => urls.map(() => 0));
  const { frontier } = discovery;
  const found = new Set();
  const visited = new Set();
  for (let request = await frontier.fetchNextRequest(); request; request = await frontier.fetchNextRequest()) {
    const { url } = frontier.leadOf(request);
    const place = discovery.placeOf(url);
    if (visited.size < visited.add(place).size) {
      const { links: targets = [], title = 'Shop', products = [] } = site(new URL(url));
      const page = parsePage({
        url,
        html: `<h1>${title}</h1>${targets.map((to) => `<a href="${to}">Go</a>`).join('')}`,
      });
      const { links } = readLinks(page, [], false);
      const marks = marksOf(
        page,
        links,
        products.map((name) => ({ name })),
      );
      for (const name of products) found.add(name);
      frontier.countPage();
      await discovery.followLinks(place, { page: { url, links }, marks } as any);
    }
    await frontier.markRequestHandled();
  }
  return { pages: visited.size, products: found.size, isCut: problems.countOf('TRAP') > 0 };
}

/** Forty products, the last of them four links deep, beside whatever `trap` adds. */
const shopWith =
  (trap, dress = (path) => path) =>
  (url) => {
    const [, product] = /^\/item\/(\d+)/.exec(url.pathname) ?? [];
    const links = product ? [`/item/${Math.min(Number(product) + 10, 39)}`] : range(10).map((id) => `/item/${id}`);
    return { links: [...trap(url), ...links].map(dress), products: product ? [product] : [] };
  };

const FILTERS = ['farbe', 'groesse', 'marke', 'stoff', 'sortierung'].flatMap((name) =>
  range(6).map((value) => [name, word(value)]),
);
let counter = 0;
const token = (length) => createHash('md5').update(String(counter++)).digest('hex').slice(0, length);

test.each([
  [
    'filters',
    shopWith(({ search }) =>
      FILTERS.map(([name, value]) => {
        const query = new URLSearchParams(search);
        query.set(name, value);
        return `/shoes?${query}`;
      }),
    ),
  ],
  [
    'filters of several values',
    shopWith(({ searchParams }) =>
      range(20).map((value) => `/shoes?size=${[...searchParams.getAll('size'), value].join()}`),
    ),
  ],
  [
    'filters in the path',
    shopWith(({ pathname }) =>
      FILTERS.map((filter) => `${pathname.startsWith('/shoes') ? pathname : '/shoes'}/${filter.join('-')}`),
    ),
  ],
  [
    'relative links that grow',
    shopWith(({ pathname }) => (pathname.includes('item') ? [] : range(8).map((name) => `${word(name)}/`))),
  ],
  [
    'a calendar',
    shopWith(({ pathname }) =>
      range(28, 1).map((day) => `/diary/${Number(/20\d\d/.exec(pathname) ?? 2030) + day}/05/${day}`),
    ),
  ],
  ['pages without end', shopWith(({ searchParams }) => [`/news?page=${Number(searchParams.get('page')) + 1}`])],
  [
    'a session id in the query',
    shopWith(
      () => ['/', '/about', '/help'],
      (path) => `${path}?visit=${token(32)}`,
    ),
  ],
  ['a short session id', shopWith(() => range(9).map(() => `/about?v=${token(6)}`))],
  [
    'return addresses',
    shopWith(({ href }) => range(6).map((kind) => `/login/${kind}?back=${encodeURIComponent(href)}`)),
  ],
])('a trap of %s is cut off, and every product is found', async (_, site) => {
  const { pages, ...outcome } = await walk(site);
  expect(outcome).toEqual({ products: 40, isCut: true });
  expect(pages).toBeLessThan(400);
});

test.each([
  ['numbers', 50_000, (id) => `/item.php?id=${id}`],
  ['ids that look like session ids', 2000, (id) => `/item/${createHash('md5').update(String(id)).digest('hex')}`],
  ['pairs of numbers', 2000, (id) => `/index.php?group=${id % 40}&number=${Math.floor(id / 40)}`],
])('a catalogue under %s is kept, with all the pages of its list', async (_, size, pathOf) => {
  const ids = new Map(range(size).map((id) => [pathOf(id), id]));
  const outcome = await walk(({ pathname, search, searchParams }) => {
    if (ids.has(pathname + search)) return { products: [`Item ${ids.get(pathname + search)}`] };
    const page = Number(searchParams.get('page'));
    const next = (page + 1) * 20 < size ? [`/list?sort=new&page=${page + 1}`] : [];
    return { links: [...range(20, page * 20).map(pathOf), ...next] };
  }, 100_000);
  expect(outcome).toMatchObject({ products: size, isCut: false });
});

test('filters are followed for as long as they show new products', async () => {
  const outcome = await walk(({ search }) => ({
    links: range(20).flatMap((make) => range(20).map((year) => `/cars?make=${make}&age=${year}`)),
    products: search ? [search] : [],
  }));
  expect(outcome).toMatchObject({ products: 400, isCut: false });
});

test('pages that differ in nothing but a number and their text are all read', async () => {
  const outcome = await walk(({ search }) => ({
    title: `Page ${search}`,
    links: search ? [] : range(300).map((id) => `/index.php?id=${id}`),
  }));
  expect(outcome).toMatchObject({ pages: 301, isCut: false });
});
