import { chromium } from 'playwright';
import { build } from 'vite';
import { afterAll, beforeAll, beforeEach, describe, expect, inject, test, vi } from 'vitest';
import { findBrowser } from '../../src/crawl/browser.js';
import { createSearchClient } from '../../src/instantsearch/index.js';
import { importRecords } from '../../src/offers/import-records.js';
import { offerRecorder } from '../../src/offers/offer-records.js';
import { packagePath } from '../../src/package.js';
import { useSluice } from '../support/sluice.js';

const sluice = useSluice({}, { keepsGraph: true });

const MARKUP = '<img src=x onerror=alert(1)> Gnome &amp; __ais-highlight__';
const OFFERS = [
  ['Aqua pond pump', 'Aqua', 'Garden > Pumps > Pond', 50],
  ['Aqua well pump', 'Aqua', 'Garden > Pumps > Well', 150],
  ['Aqua hose', 'Aqua', 'Garden > Hoses', 20],
  ['Borea sump pump', 'Borea', 'Garden > Pumps > Well', 90],
  ['Borea kettle', 'Borea', 'Kitchen', 30],
  ['Cirrus toaster', '-Cirrus', 'Kitchen', 40],
  [MARKUP, 'Zed <img src=x>', 'Garden', 10],
].map(([name, brand, category, price]: any) => ({ name, brand, category, price, currency: 'EUR', source: 'Depot' }));

beforeAll(async () => {
  await importRecords(sluice.graph, OFFERS.map(offerRecorder()));
  await vi.waitUntil(async () => (await sluice.products()).length === OFFERS.length, 60_000);
});

test('the Apollo Client example runs', async () => {
  await import('../../examples/apollo-client/generate.js');
  const { cheapest, clientFor } = await import('../../examples/apollo-client/cheapest.js');
  expect(await cheapest(clientFor(`${sluice.origin}/graphql`), 'pump', 100)).toEqual([
    'Aqua pond pump: 50 EUR',
    'Borea sump pump: 90 EUR',
  ]);
});

describe('the search client', () => {
  const find = async (params, indexName = 'products', options = {}): Promise<any> =>
    (await createSearchClient({ url: `${sluice.origin}/graphql`, ...options }).search([{ indexName, params }]))
      .results[0];

  test('escapes highlights itself where InstantSearch will not', async () => {
    expect((await find({ query: 'gnome' })).hits[0]._highlightResult.name.value).toBe(
      '&#60;img src=x onerror=alert(1)&#62; <mark>Gnome</mark> &#38;amp; __ais-highlight__',
    );
  });

  test('takes exclusions, strict bounds, standing filters and companies', async () => {
    const params = { facetFilters: ['brand:-Aqua'], numericFilters: ['price>30'] };
    const { hits } = await find(params, 'products', { filters: [{ key: 'category', values: ['Kitchen'] }] });
    expect(hits).toMatchObject([{ name: 'Cirrus toaster', price: { amount: 40 } }]);
    expect((await find({}, 'companies')).hits).toMatchObject([{ name: 'Depot' }]);
  });

  test('rejects what it cannot answer rightly', async () => {
    await expect(find({ facetFilters: [['brand:Aqua', 'category:Kitchen']] })).rejects.toThrow('cannot filter');
    await expect(find({ filters: 'brand:Aqua' })).rejects.toThrow('does not read');
    await expect(find({ facets: ['brnad'] })).rejects.toThrow('Did you mean "brand"?');
    await expect(find({}, 'shoes')).rejects.toThrow('is no index');
  });
});

describe.runIf(inject('hasBrowser'))('the InstantSearch example', () => {
  let browser;
  let page;
  let queries;
  const faults = [];

  beforeAll(async () => {
    const { output }: any = await build({
      root: packagePath('examples/instantsearch'),
      base: '/example/',
      configFile: false,
      logLevel: 'error',
      build: { write: false, minify: false },
    });
    browser = await chromium.launch({ executablePath: await findBrowser() });
    page = await browser.newPage();
    page.on('pageerror', (error) => faults.push(error));
    await page.route('**', (route) => {
      const url = route.request().url();
      const file = output.find(({ fileName }) => url === `${sluice.origin}/example/${fileName}`);
      if (file)
        return route.fulfill({
          body: file.code ?? file.source,
          contentType: file.code ? 'text/javascript' : 'text/html',
        });
      if (url !== `${sluice.origin}/graphql`) return route.abort().then(() => faults.push(url));
      queries += 1;
      return route.continue();
    });
  });
  afterAll(() => browser.close());

  const shows = (selector, texts) =>
    expect.poll(() => page.locator(selector).allTextContents(), { timeout: 30_000 }).toEqual(texts);
  const showsHits = (...names) => shows('.ais-Hits-item', names);
  const choose = (widget, text) => page.locator(widget).getByText(text, { exact: true }).click();

  beforeEach(async () => {
    queries = 0;
    await page.goto(`${sluice.origin}/example/index.html`);
    await shows('#companies label', ['Depot7']);
  });

  test('searches and highlights, and crawled text stays text', async () => {
    await page.locator('#search-box input').fill('gnom');
    await shows('#hits mark', ['Gnome']);
    expect((await page.locator('.ais-Hits-item').textContent()).replace('\u2060', '')).toBe(MARKUP);
    await shows('#brands label', ['Zed <img src=x>1']);
    expect([queries, await page.locator('img').count()]).toEqual([2, 0]);
  });

  test('refines by several values, and searches among them', async () => {
    await choose('#brands', 'Borea');
    await showsHits('Borea kettle', 'Borea sump pump');
    await shows('#brands label', ['Borea2', 'Aqua3', '-Cirrus1']);
    await choose('#brands', '-Cirrus');
    await showsHits('Borea kettle', 'Borea sump pump', 'Cirrus toaster');
    await page.locator('#brands input[type=search]').fill('ze');
    await shows('#brands mark', ['Ze']);
    await shows('#brands label', ['Zed <img src=x>1']);
    await page.locator('#brands label').click();
    await showsHits(MARKUP.replace('-', '-\u2060'), 'Borea kettle', 'Borea sump pump', 'Cirrus toaster');
    expect(queries).toBe(5);
  });

  test('walks the categories, within a company', async () => {
    await choose('#companies', 'Depot');
    await shows('#companies .ais-RefinementList-item--selected label', ['Depot7']);
    for (const name of ['Garden', 'Pumps', 'Well']) await choose('#categories', name);
    await showsHits('Aqua well pump', 'Borea sump pump');
    await shows('#categories a', ['Garden5', 'Hoses1', 'Pumps3', 'Pond1', 'Well2', 'Kitchen2']);
    expect(queries).toBe(5);
  });

  test('sorts, pages, and bounds the price', async () => {
    await page.locator('#sort select').selectOption('Dearest');
    await showsHits('Aqua well pump', 'Borea sump pump', 'Aqua pond pump', 'Cirrus toaster', 'Borea kettle');
    await choose('#pagination', '2');
    await showsHits('Aqua hose', expect.stringContaining('Gnome'));
    const [min, max] = await page.locator('#price input').all();
    expect([await min.getAttribute('placeholder'), await max.getAttribute('placeholder')]).toEqual(['10', '150']);
    await min.fill('40');
    await max.fill('90');
    await max.press('Enter');
    await showsHits('Borea sump pump', 'Aqua pond pump', 'Cirrus toaster');
    expect(queries).toBe(4);
  });

  test('has thrown no error, and asked for nothing else', () => {
    expect(faults).toEqual([]);
  });
});
