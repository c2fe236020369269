import { describe, expect, test } from 'vitest';
import { plainPage, productPage, redirect, serve, shop } from '../support/site.js';
import { countGraph, useSluice } from '../support/sluice.js';

const sluice = useSluice();
const GTIN = '5061043710016';

async function crawledShop() {
  const site = await serve(shop({ Kettle: { price: 30 }, Toaster: {} }));
  const { company } = await sluice.crawl(site.url);
  const [kettle] = await sluice.products('id records { id page { id } }');
  return { site, company, kettle };
}

const productById = async (id, fields) =>
  (await sluice.ask(`query($id: ID!) { product(id: $id) { ${fields} } }`, { id })).product;

test('a new price joins the history of the same record', async () => {
  const { site, company, kettle } = await crawledShop();
  site.routes['/products/kettle'] = productPage('Kettle', { price: 25 });
  const [crawl] = await sluice.recrawl(company.id);
  expect(crawl.stats).toMatchObject({ pagesFetched: 3, pagesUnchanged: 2 });
  expect(await productById(kettle.id, 'price { amount } records { id priceHistory { price { amount } } }')).toEqual({
    price: { amount: 25 },
    records: [{ id: kettle.records[0].id, priceHistory: [{ price: { amount: 30 } }, { price: { amount: 25 } }] }],
  });
});

test('a product or a page is recrawled alone', async () => {
  const { site, kettle } = await crawledShop();
  for (const id of [kettle.id, kettle.records[0].page.id]) {
    site.requests.length = 0;
    expect(await sluice.recrawl(id)).toMatchObject([{ status: 'SUCCEEDED' }]);
    expect(site.paths()).toEqual(['/robots.txt', '/products/kettle']);
  }
  expect(await sluice.names()).toEqual(['Kettle', 'Toaster']);
});

describe('a record', () => {
  test('that is gone is asked for again when its product is recrawled', async () => {
    const { site, company, kettle } = await crawledShop();
    const page = site.routes['/products/kettle'];
    site.routes['/products/kettle'] = 404;
    await sluice.recrawl(company.id);
    expect(await sluice.recrawl(kettle.id)).toMatchObject([{ status: 'SUCCEEDED', problems: [{ code: 'NOT_FOUND' }] }]);
    expect(await sluice.names()).toEqual(['Toaster']);

    site.routes['/products/kettle'] = page;
    expect(await sluice.recrawl(kettle.id)).toMatchObject([{ status: 'SUCCEEDED' }]);
    expect(await sluice.products('id')).toContainEqual({ id: kettle.id });
  });

  test.each([
    ['answers 404', 404],
    ['redirects to the home page', redirect('/', 302)],
  ])('is gone when its page %s, and can come back', async (_, route) => {
    const { site, company, kettle } = await crawledShop();
    const page = site.routes['/products/kettle'];
    site.routes['/products/kettle'] = route;
    await sluice.recrawl(company.id);
    expect(await sluice.names()).toEqual(['Toaster']);
    expect(await productById(kettle.id, 'price { amount } records { goneAt }')).toEqual({
      price: null,
      records: [{ goneAt: expect.stringMatching(/^\d{4}-.*Z$/) }],
    });
    site.routes['/products/kettle'] = page;
    await sluice.recrawl(company.id);
    expect(await sluice.products('id')).toContainEqual({ id: kettle.id });
  });

  test.each([
    ['fails', 500],
    ['is forbidden', 403],
    ['is a bot check', '<title>Access denied</title>'],
    ['says "not found" with status 200', plainPage(['/'], 'Page not found')],
    ['is a wall in another language', '<title>Odota hetki</title><p>Tarkistamme selaintasi.</p>'],
  ])('stays as it was when its page %s', async (_, route) => {
    const { site, company } = await crawledShop();
    site.routes['/products/kettle'] = route;
    await sluice.recrawl(company.id);
    expect(await sluice.names()).toEqual(['Kettle', 'Toaster']);
  });

  test('stays when the whole site is closed for maintenance, or the crawl is capped', async () => {
    const { site } = await crawledShop();
    await sluice.crawl(site.url, { maxPages: 1 });
    for (const path of Object.keys(site.routes)) site.routes[path] = redirect('/closed', 302);
    site.routes['/closed'] = plainPage([], 'Back soon');
    await sluice.crawl(site.url);
    expect(await sluice.names()).toEqual(['Kettle', 'Toaster']);
  });
});

test('products merge and part as their identifiers change, and a merged id still resolves', async () => {
  const [first, second] = [await serve(shop({ Kettle: { gtin: GTIN } })), await serve(shop({ Boiler: { price: 15 } }))];
  for (const { url } of [first, second]) await sluice.crawl(url);
  const [boiler, kettle] = await sluice.products('id');
  const apart = await countGraph(sluice.graph);

  second.routes['/products/boiler'] = productPage('Boiler', { price: 15, gtin: `0${GTIN}` });
  await sluice.crawl(second.url);
  expect(await sluice.products('id price { amount }')).toEqual([{ id: kettle.id, price: { amount: 15 } }]);
  expect(await productById(boiler.id, 'id')).toEqual(kettle);
  expect(await sluice.graph.read('MATCH ()-[link:SAME_AS]->() RETURN link.by AS by')).toEqual([{ by: 'gtin' }]);

  second.routes['/products/boiler'] = productPage('Boiler', { price: 15 });
  await sluice.crawl(second.url);
  expect(await sluice.names()).toEqual(['Boiler', 'Kettle']);
  expect(await countGraph(sluice.graph)).toEqual(apart);
});

test('a site joins a known company, and the id of its former company still resolves', async () => {
  const [main, outlet] = [await serve(shop({ Kettle: {} })), await serve(shop({ Toaster: {} }))];
  const [{ company }, { company: former }] = [await sluice.crawl(main.url), await sluice.crawl(outlet.url)];
  await sluice.crawl(outlet.url, { companyId: company.id });
  const data = await sluice.ask(
    'query($id: ID!) { company(id: $id) { id sites products { totalCount } } search(type: COMPANY) { totalCount } }',
    { id: former.id },
  );
  expect(data).toEqual({
    company: { id: company.id, sites: [main.url, outlet.url].toSorted(), products: { totalCount: 2 } },
    search: { totalCount: 1 },
  });
  expect(await sluice.recrawl(company.id)).toHaveLength(2);
});

test('a brand links to its maker once that site is crawled', async () => {
  await sluice.crawl((await serve(shop({ Kettle: { brand: 'Boilwell' } }))).url);
  expect(await sluice.products('manufacturer { id }')).toEqual([{ manufacturer: null }]);
  const home = `<meta property="og:site_name" content="Boilwell GmbH">${plainPage([], 'Boilwell GmbH')}`;
  const { company } = await sluice.crawl((await serve({ '/': home })).url);
  expect(await sluice.products('manufacturer { id }')).toEqual([{ manufacturer: { id: company.id } }]);
});
