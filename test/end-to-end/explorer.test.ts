import { readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, inject, test } from 'vitest';
import { recordsOf } from '../../bench/scratch-graph.js';
import { serveSite } from '../../demo/site.js';
import { DEMO_SITES } from '../../demo/sites/index.js';
import { originOf } from '../../src/api/http-server.js';
import { findBrowser } from '../../src/crawl/browser.js';
import { importRecords } from '../../src/offers/import-records.js';
import { EXAMPLES } from '../../web/graphiql/examples.js';
import { eventually } from '../support/client.js';
import { productPage, serve, shop } from '../support/site.js';
import { useSluice } from '../support/sluice.js';

const TOKEN = 'open-sesame';

// One visit, told in order: the second test crawls the sites that the others read.
describe.runIf(inject('hasBrowser'))('the explorer', () => {
  const sluice = useSluice({ SLUICE_TOKEN: TOKEN }, { keepsGraph: true });
  let servers;
  let browser;
  let page;
  let faults;

  const load = (...offers) =>
    importRecords(sluice.graph, recordsOf(offers.map((offer) => JSON.stringify(offer)).join('\n')));
  const go = (path) => page.goto(`${sluice.origin}/#${path}`);
  const role = (kind, name, within = page) => within.getByRole(kind, { name, exact: true });
  const press = (name, within = page) => role('button', name, within).click();
  const sees = (text, within = page) => within.getByText(text).first().waitFor();
  const lists = (locator, texts) => eventually(async () => expect(await locator.allTextContents()).toEqual(texts));
  const hits = () => role('list', 'Results').getByRole('link');
  const finds = (...parts) =>
    lists(
      hits(),
      parts.map((part) => expect.stringContaining(part)),
    );

  async function open(query) {
    await eventually(async () => expect((await sluice.names()).join()).toContain(query));
    await go(`/?q=${query}`);
    await hits().filter({ hasText: query }).first().click();
    await role('region', 'Sellers').waitFor();
  }

  async function crawl(text) {
    await go('/crawls');
    await page.getByLabel('Sites to crawl').fill(text);
    await press('Start crawling');
  }

  beforeAll(async () => {
    servers = await Promise.all(DEMO_SITES.map((pages) => serveSite(pages, 0)));
    browser = await chromium.launch({ executablePath: await findBrowser() });
    page = await browser.newPage({ locale: 'en-GB' });
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('dialog', (dialog) => faults.push(dialog.message()));
    page.on('console', (message) => /Security Policy|Trusted/.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => {
      const isOwn = request.url().startsWith(`${sluice.origin}/`) || request.url().startsWith('data:');
      if (!isOwn && (request.resourceType() !== 'image' || request.headers().referer)) faults.push(request.url());
    });
  });
  beforeEach(() => {
    faults = [];
  });
  afterEach(() => {
    if (faults.length > 0) throw new Error(`A script failed, or asked another host: ${faults.join('\n')}`);
  });
  afterAll(async () => {
    await browser.close();
    for (const server of servers) server.close();
  });

  test('leads from an empty graph to a crawl, and refuses a list with a bad line', async () => {
    await go('/');
    await role('link', 'Crawl a site').click();
    await sees('Nothing has been crawled yet');
    await crawl(`${originOf(servers[0])}\nnot a site`);
    await lists(page.getByRole('alert'), ['The list, line 2: there is no web address in "not a site".']);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('asks for the token once, crawls a pasted list, and explains what was skipped', async () => {
    await crawl(`Website\r\n${servers.map(originOf).join('\r\n')}\r\n`);
    await role('textbox', 'Token').press('Escape');
    await sees('That change needs the token.');
    await press('Start crawling');
    await role('textbox', 'Token').fill('wrong');
    await press('Continue');
    await sees('That token was refused.');
    await page.keyboard.type(`${TOKEN}\n`);

    await lists(page.getByRole('article').getByRole('heading'), Array(5).fill(expect.stringMatching(/ Done$/)));
    const maker = page.getByRole('article').filter({ hasText: 'Brightwater' });
    await maker.getByText('Skipped: Files').click();
    await sees('It is a file, not a page.', maker);
    expect(await maker.getByRole('link', { name: '.pdf' }).count()).toBe(4);
  });

  test('searches as one types, and keeps the filters and the order in the URL', async () => {
    await go('/');
    await sees('12 products');
    await role('searchbox', 'Search products').pressSequentially('brightw pump');
    await sees('4 products');
    expect(await hits().locator('mark').allTextContents()).toContain('Pump');
    await page.getByRole('checkbox', { name: 'Stainless steel' }).press('Space');
    await page.getByLabel('Sort').selectOption({ label: 'Weight, highest first' });
    await finds('GP-900X', 'DR-400S');
    await role('slider', 'Highest weight').press('ArrowLeft');
    await finds('DR-400S');

    await page.reload();
    await finds('DR-400S');
    await page.goBack();
    await finds('GP-900X', 'DR-400S');
    await page.getByLabel('Weight from').fill('100');
    await page.keyboard.press('Enter');
    await sees('Nothing matches');
    await press('Clear filters');
    await finds('GP-900X', 'DR-400S', 'BW-6000', 'BW-2500');
    await page.getByLabel('Sort').selectOption('price');
    await role('combobox', 'Currency').selectOption('EUR');
    await lists(page.locator('.price'), ['€99.90', '€114.90', '€129.90', '£54.99']);
  });

  test('shows sellers, prices and evidence, and walks on to other sellers', async () => {
    await open('BW-6000');
    const sellers = ['Teichladen Nord', 'Gardenline Supplies', 'Maker'].map((name) => expect.stringContaining(name));
    await lists(role('region', 'Sellers').getByRole('rowheader'), sellers);
    await sees('€129.90', role('region', 'Sellers'));
    await sees(/2\.8 kg.*Teichladen Nord/, role('region', 'Attributes'));
    await page.locator('summary', { hasText: 'Teichladen Nord Product page' }).click();
    await page.getByRole('row', { name: /^GTIN \d+ Structured data \(microdata\)/ }).waitFor();

    await role('link', 'Graph').click();
    await page.getByRole('link', { name: 'Teichladen Nord' }).click();
    await page.getByRole('button', { name: 'Teichladen Nord 3 products' }).waitFor();
    expect(await page.getByRole('link', { name: 'BW-2500' }).count()).toBe(0);
    await page.getByRole('button', { name: /Brightwater.*Show its products/ }).click();
    await page.getByRole('link', { name: 'BW-2500' }).press('Enter');
    await page.getByRole('heading', { name: 'BW-2500', level: 1 }).waitFor();
  });

  test('recrawls a product, charts its prices, and takes a correction back', async () => {
    const site = await serve(shop({ Kettle: { price: 20 } }));
    await crawl(site.url);
    await open('Kettle');
    site.routes['/products/kettle'] = productPage('Kettle', { price: 17.5 });
    await press('Recrawl');
    await sees(/€20 from .*€17\.50 from/, page.locator('figure:has(canvas)'));

    await page.locator('summary').click();
    await press('Edit Price');
    await page.getByLabel('Right value').fill('cheap');
    await press('Save');
    await sees('must be an amount');
    await page.getByLabel('What is wrong').selectOption('Name');
    await page.getByLabel('Right value').fill('Copper Kettle');
    await press('Save');
    await lists(page.locator('h1'), ['Copper Kettle']);
    await press('Undo');
    await lists(page.locator('h1'), ['Kettle']);
    expect(site.requests.filter(({ path }) => path === '/photo.jpg').map(({ headers }) => headers.referer)).toContain(
      undefined,
    );
  });

  test('shows a crawl under way, stops it, and says why another failed', async () => {
    const stalled = await serve({ ...shop({ Ladle: {} }), '/products/ladle': () => {} });
    const closed = await serve({ '/robots.txt': (_, response) => response.end('User-agent: *\nDisallow: /') });
    await crawl(`${closed.url}, ${stalled.url}`);
    const cardOf = ({ url }) => role('article', new URL(url).host);
    await sees(/\d pages? read, \d+ to go/, cardOf(stalled));
    await press('Stop', cardOf(stalled));
    await sees('Stopped', cardOf(stalled));
    await lists(cardOf(closed).locator('.failure'), [expect.stringContaining('robots.txt')]);
  });

  test('decides close calls, and splits what was merged', async () => {
    const twice = (name) => [30, 31].map((price) => ({ id: name + price, source: 'X', name, price, currency: 'EUR' }));
    await load(...twice('Crumbly Duo CT-2210 Toaster'), ...twice('Boilwell Aurora BK-7040 Urn'));
    await go('/review');
    const toasters = page.getByRole('article', { name: 'Toaster' });
    await lists(toasters.locator('mark'), [expect.stringContaining('€3'), expect.stringContaining('€3')]);
    await press('Merge', toasters);
    await press('Keep apart', page.getByRole('article', { name: 'Urn' }));
    await sees('Nothing to decide');

    await open('Toaster');
    await lists(role('region', 'Sellers').locator('.price'), ['€30', '€31']);
    await page.getByRole('checkbox').last().check();
    await press('Split off');
    await sees('Open the product that was split off');
    await role('searchbox', 'Find another product to compare or merge').fill('toaster');
    await role('link', 'Compare').click();
    await sees('A person has kept them apart.');
    expect((await sluice.names()).filter((name) => /Toaster|Urn/.test(name))).toHaveLength(4);
  });

  test('pages, opens the category tree, searches a facet, and downloads every result', async () => {
    const bolt = (index) => ({
      id: `${index}`,
      source: 'Fixings',
      name: `Bolt M${index}`,
      sku: `B-${index}`,
      brand: `Forge ${index % 15}`,
      category: `Hardware > ${index < 3 ? 'Small' : 'Large'}`,
    });
    await load(...Array.from({ length: 30 }, (_, index) => bolt(index)));
    await eventually(async () => expect((await sluice.names()).filter((name) => /Bolt/.test(name))).toHaveLength(30));
    await go('/?q=bolt');
    await press('Next');
    await finds(...Array(6).fill('Bolt'));

    await press('Download');
    const [download] = await Promise.all([page.waitForEvent('download'), press('Save')]);
    expect(download.suggestedFilename()).toBe('products.csv');
    expect(
      readFileSync(await download.path(), 'utf8')
        .trim()
        .split('\n'),
    ).toHaveLength(31);

    await role('searchbox', 'Find brand').fill('14');
    await lists(role('group', 'Brand').locator('label'), ['Forge 14 2']);
    await press('Within Hardware');
    await role('checkbox', 'Small 3').check();
    await finds('Bolt M0', 'Bolt M1', 'Bolt M2');
  });

  test('shows markup in a name as text, and fits a phone', async () => {
    const name = `Sieve <img src=x onerror=alert(1)> ${'W'.repeat(80)}`;
    await load({ id: '1', source: '<script>alert(2)</script>', name, url: 'javascript:alert(3)' });
    await page.setViewportSize({ width: 360, height: 700 });
    const overflow = () => page.evaluate('document.documentElement.scrollWidth - innerWidth');
    await open('Sieve');
    await lists(page.locator('h1'), [name]);
    expect(await page.locator('[onerror], a[href^="javascript"]').count()).toBe(0);
    expect(await overflow()).toBe(0);
    for (const [path, text] of [
      ['/crawls', 'Done'],
      ['/graph', 'alert(2)'],
      ['/?q=sieve', 'onerror'],
    ]) {
      await go(path);
      await sees(text, page.locator('.card, article'));
      expect(await overflow()).toBe(0);
    }
    await press('Filters');
    await role('group', 'Company').waitFor();
    await page.setViewportSize({ width: 1280, height: 720 });
  });

  test('says what went wrong, and recovers', async () => {
    await go('/?is.colur=red');
    await sees('No product has the key "colur"', page.getByRole('alert'));
    await go('/products/product_0');
    await sees('There is no such product');
    await page.route('**/graphql', (route) => route.abort());
    await go('/?q=brightwater');
    await sees('Sluice is not answering');
    await page.unroute('**/graphql');
    await press('Try again');
    await sees('4 products');
    expect((await fetch(sluice.origin)).headers.get('content-security-policy')).not.toContain('unsafe');
  });

  test('is one click from GraphiQL, whose examples work', async () => {
    await go('/');
    await role('link', 'GraphiQL').click();
    await page.getByRole('button', { name: /^run/i }).click();
    await sees('"totalCount"');
    await role('button', 'Competitors').waitFor();
    const answers = await Promise.all(EXAMPLES.map((example) => sluice.post(example)));
    expect(answers.flatMap(({ errors = [] }) => errors.map(({ extensions }) => extensions.code))).toEqual([
      'UNAUTHENTICATED',
    ]);
  });
});
