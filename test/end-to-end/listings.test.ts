import { expect, test } from 'vitest';
import { findBrowser } from '../../src/crawl/browser.js';
import { card, cards, frame, GOODS, slug } from '../extract/records/pages.js';
import { plainPage, productPage, redirect, serve } from '../support/site.js';
import { countGraph, useSluice } from '../support/sluice.js';

const sluice = useSluice();

const list = (goods, more = '') => frame(`<div class="results"><ul>${cards(goods)}</ul></div>${more}`);
const details = (goods) =>
  Object.fromEntries(goods.map(([name, price]) => [`/goods/${slug(name)}`, productPage(name, { price })]));
const names = (goods) => goods.map(([name]) => name).sort();
const foundNames = async () => (await sluice.names()).sort();
const recordsByName = async () =>
  Object.fromEntries(
    (
      await sluice.products(
        'name records { id url firstSeen page { url kind } price { amount } priceHistory { price { amount } } }',
      )
    ).map(({ name, records }) => [name, records]),
  );

test('pages are turned at no cost in depth, and each row becomes one product with its own page', async () => {
  const goods = [...GOODS, ['Jam pan', 45], ['Ladle', 6]];
  const page = (from, next) =>
    list(
      goods.slice(from, from + 3),
      `<p>${from + 1}–${from + 3} of 9</p>${next ? `<a href="/stock?skip=${next}">Next</a>` : ''}`,
    );
  const site = await serve({
    '/': plainPage(['/stock']),
    '/stock': page(0, 3),
    '/stock?skip=3': page(3, 6),
    '/stock?skip=6': page(6, 0),
    ...details(goods),
    '/goods/ladle': productPage('Ladle', { price: 8 }),
  });
  const crawl = await sluice.crawl(site.url, { maxDepth: 2 });
  expect(crawl.stats).toMatchObject({ productPages: 9, listingPages: 3, records: 18 });
  expect(await foundNames()).toEqual(names(goods));
  const records = (await recordsByName())['Jam pan'];
  expect(records.map(({ page: { kind } }) => kind).sort()).toEqual(['LISTING', 'PRODUCT']);
  expect(records.map(({ url }) => url)).toEqual(Array(2).fill(`${site.url}goods/jam-pan`));

  const quality = 'score pagesWithCount pagesAgreeing rowsWithDetailPage rowsAgreeing';
  const { crawl: checked } = await sluice.ask(
    `{ crawl(id: "${crawl.id}") { stats { listingQuality { ${quality} } } } }`,
  );
  expect(checked.stats.listingQuality).toEqual({
    score: (1 + 8 / 9) / 2,
    pagesWithCount: 3,
    pagesAgreeing: 3,
    rowsWithDetailPage: 9,
    rowsAgreeing: 8,
  });

  const before = await countGraph(sluice.graph);
  const [again] = await sluice.recrawl(crawl.company.id);
  expect(again.stats).toMatchObject({ pagesUnchanged: 13, records: 18 });
  expect(await countGraph(sluice.graph)).toEqual(before);
});

test('a row keeps its identity and history when it moves, and is gone once a complete crawl shows it nowhere', async () => {
  const pager = '<a href="/?page=2">2</a>';
  const site = await serve({ '/': list(GOODS.slice(0, 4), pager), '/?page=2': list(GOODS.slice(4)) });
  const { company, problems } = await sluice.crawl(site.url);
  expect(problems.map(({ code }) => code)).not.toContain('NO_PRODUCTS');
  const [first] = (await recordsByName())['Copper kettle'];

  site.routes['/'] = list([GOODS[4], GOODS[3], GOODS[2]], pager);
  site.routes['/?page=2'] = 500;
  await sluice.recrawl(company.id);
  expect(await foundNames()).toEqual(names(GOODS));

  site.routes['/?page=2'] = list([...GOODS.slice(5), ['Copper kettle', 30]]);
  await sluice.recrawl(company.id);
  expect(await foundNames()).toEqual(names(GOODS.filter(([name]) => name !== 'Enamel mug')));
  expect((await recordsByName())['Copper kettle']).toEqual([
    {
      ...first,
      page: { url: `${site.url}?page=2`, kind: 'LISTING' },
      price: { amount: 30 },
      priceHistory: [{ price: { amount: 34.5 } }, { price: { amount: 30 } }],
    },
  ]);
});

test('a row goes with its own page, though a stale list still shows it', async () => {
  const site = await serve({ '/': list(GOODS), ...details(GOODS) });
  const { company } = await sluice.crawl(site.url);
  site.routes['/goods/enamel-mug'] = 404;
  await sluice.recrawl(company.id);
  expect(await foundNames()).not.toContain('Enamel mug');
});

test('rows without links are told apart by what they say', async () => {
  const row = ([name, price]) => `<li class="item"><img src="/${slug(name)}.jpg"><h3>${name}</h3><p>£${price}</p></li>`;
  const site = await serve({ '/': frame(`<p>7 products</p><ul>${GOODS.map(row).join('')}</ul>`) });
  await sluice.crawl(site.url);
  expect(await foundNames()).toEqual(names(GOODS));
});

test('a page with one record is read with what a later page teaches', async () => {
  const lone = frame(
    `<div class="results"><ul><li class="card"><h3><a href="/goods/jam-pan">Jam pan</a></h3><p class="price">£45.00</p></li></ul></div><a href="/all">All goods</a>`,
    { title: 'Preserving' },
  );
  const site = await serve({ '/': lone, '/all': list(GOODS) });
  const { stats } = await sluice.crawl(site.url);
  expect(await foundNames()).toEqual(names([...GOODS, ['Jam pan']]));
  expect(stats).toMatchObject({ pagesFetched: 2, listingPages: 2 });
});

test('tiles that lead to lists are categories, with a price or without, and never products', async () => {
  const ranges = ['Pans', 'Knives', 'Linen', 'Mugs'];
  const tile = (name) =>
    `<li class="product"><a href="/products/${slug(name)}"><img src="/${name}.jpg"><h3>${name}</h3></a></li>`;
  const site = await serve({
    '/': frame(
      `<ul>${ranges.map((name) => card(name, 'From £5.00').replaceAll('/goods/', '/products/')).join('')}</ul><a href="/products/">Ranges</a>`,
    ),
    '/products/': frame(`<ul>${ranges.map(tile).join('')}</ul>`, { title: 'Products' }),
    ...Object.fromEntries(ranges.map((name) => [`/products/${slug(name)}`, list(GOODS)])),
  });
  await sluice.crawl(site.url);
  expect(await foundNames()).toEqual(names(GOODS));
});

test('a catalogue without prices gives its products, also one whose page is missing', async () => {
  const tile = ([name]) =>
    `<li class="product"><a href="/goods/${slug(name)}"><img src="/${slug(name)}.jpg"><h3>${name}</h3></a></li>`;
  const site = await serve({
    '/': plainPage(['/products/']),
    '/products/': frame(`<ul>${GOODS.map(tile).join('')}</ul>`, { title: 'Products' }),
    ...details(GOODS.slice(1)),
  });
  await sluice.crawl(site.url);
  expect(await foundNames()).toEqual(names(GOODS));
});

test.runIf(process.env.CI || (await findBrowser()))('a rendered page is read as it is drawn', async () => {
  const prices = (price) =>
    `<span class="a">£${price + 10}</span> and <span class="b">£${price}</span><span class="c"> or £1</span>`;
  const html = `<h1>Kitchen</h1><ul class="x">${cards([
    ['Egg timer', 5],
    ['Butter dish', 12],
    ['Milk jug', 8],
  ])}</ul>
    <h2>All</h2><ul>${GOODS.map(([name, price]) => card(name, prices(price))).join('')}</ul>`;
  const site = await serve({
    '/': '<!doctype html><title>Kitchen</title><link rel="stylesheet" href="/site.css"><main id="app"></main><script src="/app.js"></script>',
    '/app.js': `app.innerHTML = ${JSON.stringify(html).replaceAll('£', '\\u00a3')}`,
    '/site.css': (_, response) =>
      response
        .writeHead(200, { 'content-type': 'text/css' })
        .end('.a { text-decoration: line-through } .c, .x { display: none }'),
  });
  await sluice.crawl(site.url);
  const products = await sluice.products('name price { amount }');
  expect(products.map(({ name, price }) => [name, price.amount]).sort()).toEqual(GOODS.toSorted());
});

test.runIf(process.env.CI || (await findBrowser()))(
  "a script's redirect into what robots.txt forbids is not followed",
  async () => {
    const site = await serve({
      '/robots.txt': 'User-agent: *\nDisallow: /private',
      '/': '<!doctype html><title>Kitchen</title><main></main><script src="/app.js"></script>',
      '/app.js': redirect('/private/app.js'),
    });
    await sluice.crawl(site.url);
    expect(site.paths().filter((path) => path.endsWith('.js'))).toEqual(['/app.js']);
  },
);
