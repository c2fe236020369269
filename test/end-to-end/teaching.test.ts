import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { labelledPages } from '../../training/labelled-pages.js';
import { labelOf } from '../../training/product/fields.js';
import { eventually } from '../support/client.js';
import { run, temporaryFolder } from '../support/command.js';
import { refuse, serveModel } from '../support/model.js';
import { ownNeo4j } from '../support/neo4j.js';
import { plainPage, serve } from '../support/site.js';
import { countGraph, useSluice } from '../support/sluice.js';
import { clearPage, murkyPage, NAMES, SLOGAN, storyOf } from '../support/works.js';

const KEY = 'sk-test-0123456789';
const model = await serveModel();
const WITH_MODEL = { SLUICE_LLM_MODEL: 'small', OPENAI_BASE_URL: model.url, OPENAI_API_KEY: KEY };
const rightAnswer = (page) => [{ name: NAMES.find((name) => page.includes(name)) }];
beforeEach(() => void Object.assign(model, { script: rightAnswer, calls: [] }));
afterAll(model.close);

function routesOf(page) {
  const pages = NAMES.map((name, at) => [`/products/${at}`, page(name)]);
  return { '/': plainPage(pages.map(([path]) => path)), ...Object.fromEntries(pages) };
}

const costOf = async (sluice, { id }) =>
  (await sluice.ask('query($id: ID!) { crawl(id: $id) { stats { llmCalls llmTokens } } }', { id })).crawl.stats;

/** A record's `changedAt` moves with each write that changes it. */
const stateOf = async ({ graph }) => ({
  counts: await countGraph(graph),
  records: await graph.read('MATCH (r:Record) RETURN r.id, r.digest, r.changedAt, r.goneAt ORDER BY r.id'),
  products: await graph.read('MATCH (p:Product) RETURN p.id, p.sequence ORDER BY p.id'),
});

/** The same content in other bytes, as on a site that stamps each page. */
function stamp({ routes }) {
  for (const path of Object.keys(routes)) routes[path] += '<!-- later -->';
}

describe('with a model in auto', () => {
  const sluice = useSluice(WITH_MODEL);

  test('two calls teach a site, a recrawl needs none, and a redesign is learned anew', async () => {
    const site = await serve(routesOf(murkyPage));
    const crawl = await sluice.crawl(site.url);
    expect(await sluice.names()).toEqual(NAMES);
    expect(await costOf(sluice, crawl)).toEqual({ llmCalls: 2, llmTokens: 2000 });
    expect(site.paths().filter((path) => path === '/products/3')).toHaveLength(1);

    const before = await stateOf(sluice);
    await sluice.recrawl(crawl.company.id);
    stamp(site);
    await sluice.recrawl(crawl.company.id);
    expect(await stateOf(sluice)).toEqual(before);
    expect(model.calls).toHaveLength(2);

    Object.assign(
      site.routes,
      routesOf((name) => murkyPage(name, { box: 'redesigned', price: 25 })),
    );
    await sluice.recrawl(crawl.company.id);
    expect(await sluice.names()).toEqual(NAMES);
    expect(model.calls).toHaveLength(4);

    await sluice.ask('mutation($id: ID!) { forgetCompany(id: $id) }', { id: crawl.company.id });
    expect(await countGraph(sluice.graph)).not.toHaveProperty('Answer');
  });

  test('a site that is clear costs nothing', async () => {
    await sluice.crawl((await serve(routesOf(clearPage))).url);
    expect(await sluice.names()).toEqual(NAMES);
    expect(model.calls).toEqual([]);
  });

  test('a fault loses no page, is reported without the key, and is made good by the next crawl', async () => {
    model.script = () => refuse(401, `Incorrect API key: ${KEY}`);
    const crawl = await sluice.crawl((await serve(routesOf(murkyPage))).url);
    expect(crawl).toMatchObject({ status: 'SUCCEEDED', stats: { records: 10 } });
    expect(crawl.problems).toMatchObject(
      Array(2).fill({ code: 'LLM_UNAVAILABLE', message: expect.stringContaining('401') }),
    );
    expect(JSON.stringify(await sluice.graph.read('MATCH (node) RETURN properties(node)'))).not.toContain(KEY);

    model.script = rightAnswer;
    expect(await sluice.recrawl(crawl.company.id)).toMatchObject([{ problems: [], stats: { pagesUnchanged: 11 } }]);
    expect(await sluice.names()).toEqual(NAMES);
  });

  test('a crawl that is interrupted between two answers asks only for the second', async () => {
    model.script = (page) => (model.calls.length === 2 ? () => undefined : rightAnswer(page));
    const id = await sluice.start((await serve(routesOf(murkyPage))).url);
    await eventually(async () => expect([model.calls.length, (await countGraph(sluice.graph)).Answer]).toEqual([2, 1]));
    await sluice.restartWorker();
    expect(await sluice.finished(id)).toMatchObject({ status: 'SUCCEEDED', problems: [] });
    expect(await sluice.names()).toEqual(NAMES);
    expect(await costOf(sluice, { id })).toEqual({ llmCalls: 3, llmTokens: 2000 });
  });
});

describe('with a model in always', () => {
  const sluice = useSluice({ ...WITH_MODEL, SLUICE_LLM_MODE: 'always', SLUICE_LLM_BUDGET: '9000' });

  test('every product page is asked about, as far as each crawl’s budget goes', async () => {
    const crawl = await sluice.crawl((await serve(routesOf(clearPage))).url);
    expect(await costOf(sluice, crawl)).toEqual({ llmCalls: 7, llmTokens: 7000 });
    expect(crawl.problems.map(({ code }) => code)).toEqual(Array(3).fill('LLM_BUDGET'));
    expect(await sluice.names()).toEqual(NAMES);
    expect(await sluice.recrawl(crawl.company.id)).toMatchObject([{ problems: [] }]);
    expect(new Set(model.calls.map(({ page }) => page)).size).toBe(10);
    expect(model.calls).toHaveLength(10);
  });

  test('several products on a page become records', async () => {
    const section = (name) => `<h2>${name}</h2><p>${storyOf(name)}</p><p>Flow: ${name.slice(-3)} l/h</p>`;
    const page = clearPage('Pond pumps', { description: NAMES.slice(0, 2).map(section).join('') });
    model.script = () => NAMES.slice(0, 2).map((name) => ({ name, specs: { Flow: `${name.slice(-3)} l/h` } }));
    const site = await serve({ '/': plainPage(['/products/pumps']), '/products/pumps': page });
    const { company, stats } = await sluice.crawl(site.url);
    expect([await sluice.names(), stats.records]).toEqual([['Aqua 100', 'Borea 200', 'Pond pumps'], 3]);
    const before = await stateOf(sluice);
    stamp(site);
    await sluice.recrawl(company.id);
    expect(await stateOf(sluice)).toEqual(before);
  });
});

describe('with no model', () => {
  const sluice = useSluice({ OPENAI_BASE_URL: model.url, OPENAI_API_KEY: KEY });
  const idle = () =>
    eventually(async () => {
      const { crawls } = await sluice.ask('{ crawls { nodes { status } } }');
      expect(crawls.nodes.filter(({ status }) => status !== 'SUCCEEDED')).toEqual([]);
    });
  const correct = async (url, field, value?) =>
    (
      await sluice.ask(
        'mutation($url: URL, $field: String!, $value: String) { correctPage(url: $url, field: $field, value: $value) { id value page { kind } } }',
        { url, field, value },
      )
    ).correctPage;
  const undo = async ({ id }) =>
    (await sluice.ask('mutation($id: ID!) { undoCorrection(id: $id) }', { id })).undoCorrection;

  test('boilerplate leaves the descriptions with no second request, and stays out', async () => {
    const site = await serve(
      routesOf((name) => clearPage(name, { description: `<p>${storyOf(name)}</p><p>${SLOGAN}</p>` })),
    );
    const { company } = await sluice.crawl(site.url);
    expect(await sluice.products('description')).toEqual(NAMES.map((name) => ({ description: storyOf(name) })));
    expect(site.paths().filter((path) => path.startsWith('/products'))).toHaveLength(10);
    const before = await stateOf(sluice);
    stamp(site);
    await sluice.recrawl(company.id);
    expect(await stateOf(sluice)).toEqual(before);
    expect(model.calls).toEqual([]);
  });

  test('a page that cannot be had again stays as it was read, until the next crawl mends it', async () => {
    const page = (name) => clearPage('Water technology', { more: `<h2>${name}</h2>`, description: storyOf(name) });
    const site = await serve(routesOf(page));
    site.routes['/products/0'] = (_, response) => {
      site.routes['/products/0'] = 404;
      response.writeHead(200, { 'content-type': 'text/html' }).end(page(NAMES[0]));
    };
    const { company, problems } = await sluice.crawl(site.url);
    expect(problems).toMatchObject([{ url: `${site.origin}/products/0`, code: 'NOT_REREAD' }]);
    expect(await sluice.names()).toEqual([...NAMES.slice(1), 'Water technology']);
    site.routes['/products/0'] = page(NAMES[0]);
    await sluice.recrawl(company.id);
    expect(await sluice.names()).toEqual(NAMES);
  });

  test('a corrected value shows at once, outlasts recrawls, teaches the siblings, and can be undone', async () => {
    const site = await serve(routesOf((name) => clearPage(`New! ${name}`)));
    const { company } = await sluice.crawl(site.url);
    const misread = NAMES.map((name) => `New! ${name}`);
    const correction = await correct(`${site.origin}/products/0`, 'name', 'Aqua 100');
    await correct(`${site.origin}/products/0`, 'price', '18.50');
    const fields =
      'name price { amount } records { name priceHistory { price { amount } } page { corrections { field } } }';
    const corrected = {
      name: 'Aqua 100',
      price: { amount: 18.5 },
      records: [
        {
          name: 'Aqua 100',
          priceHistory: [{ price: { amount: 18.5 } }],
          page: { corrections: [{ field: 'name' }, { field: 'price' }] },
        },
      ],
    };
    expect((await sluice.products(fields))[0]).toEqual(corrected);

    await idle();
    stamp(site);
    await sluice.recrawl(company.id);
    expect((await sluice.products(fields))[0]).toEqual(corrected);
    expect(await sluice.names()).toEqual(NAMES);

    expect([await undo(correction), await undo(correction)]).toEqual([true, false]);
    expect(await sluice.names()).toContain(misread[0]);
    await sluice.recrawl(company.id);
    expect(await sluice.names()).toEqual(misread);
  });

  test('a corrected kind takes a product away or brings one, until it is undone', async () => {
    const site = await serve({
      '/': plainPage(['/products/0', '/about']),
      '/products/0': clearPage('Aqua 100'),
      '/about': plainPage(['/'], 'Borea 200'),
    });
    const { company } = await sluice.crawl(site.url);
    const [product] = await sluice.products();
    await expect(correct(`${site.origin}/about`, 'name', 'Borea')).rejects.toThrow('Correct its kind first');
    await expect(correct(`${site.origin}/nowhere`, 'kind', 'OTHER')).rejects.toThrow('NOT_FOUND');
    const corrections = [await correct(`${site.origin}/products/0`, 'kind', 'OTHER')];
    expect([corrections[0], await sluice.names()]).toMatchObject([{ value: 'OTHER', page: { kind: 'OTHER' } }, []]);
    corrections.push(await correct(`${site.origin}/about`, 'kind', 'PRODUCT'));
    await idle();
    expect(await sluice.names()).toEqual(['Borea 200']);
    stamp(site);
    await sluice.recrawl(company.id);
    expect(await sluice.names()).toEqual(['Borea 200']);

    for (const correction of corrections) await undo(correction);
    expect(await sluice.products()).toEqual([product]);
    await sluice.recrawl(company.id);
    expect(await sluice.products()).toEqual([product]);
  });

  test('corrections are listed, exported for the trainers, and forgotten with their company', async () => {
    const more = '<a href="mailto:sales@works.example">Write</a> <a href="tel:+441632960123">Call</a>';
    const site = await serve(routesOf((name) => clearPage(`Größe ${name}`, { more })));
    const { company } = await sluice.crawl(site.url);
    await correct(`${site.origin}/products/0`, 'name', 'Aqua 100');
    await correct(`${site.origin}/products/0`, 'price');
    await correct(`${site.origin}/products/1`, 'kind', 'LISTING');
    const list = async (after?) =>
      (
        await sluice.ask(
          'query($id: ID, $after: String) { corrections(companyId: $id, first: 2, after: $after) { nodes { field } pageInfo { endCursor } } }',
          { id: company.id, after },
        )
      ).corrections;
    const { nodes, pageInfo } = await list();
    expect([...nodes, ...(await list(pageInfo.endCursor)).nodes].map(({ field }) => field)).toEqual([
      'kind',
      'price',
      'name',
    ]);

    await idle();
    const folder = join(temporaryFolder(), 'labels');
    const { uri, username, password } = ownNeo4j();
    const exportTo = () =>
      run(['corrections', folder], { NEO4J_URI: uri, NEO4J_USERNAME: username, NEO4J_PASSWORD: password });
    expect(await exportTo()).toMatchObject({ status: 0, stdout: '{"pages":2,"skipped":0}\n' });
    const [listing, product] = [...labelledPages(folder)];
    expect([listing.kinds, product.kinds]).toEqual([['listing'], ['product']]);
    expect(['name', 'price', 'description'].map((field) => labelOf(product.gold, field))).toEqual([
      ['Aqua 100'],
      [],
      undefined,
    ]);
    expect(product.page.text).toContain('Größe Aqua 100');
    const links = product.page.elements.filter(({ tag }) => tag === 'a').map(({ attributes }) => attributes.href);
    expect(links).toEqual(['/', 'mailto:[removed]', 'tel:[removed]']);
    expect(await exportTo()).toMatchObject({ status: 2, stderr: expect.stringContaining('is not empty') });

    await sluice.ask('mutation($id: ID!) { forgetCompany(id: $id) }', { id: company.id });
    expect(await countGraph(sluice.graph)).not.toHaveProperty('Correction');
  });
});

test('extract asks only about the page that is in doubt, and says why an answer is missing', async () => {
  const site = await serve({
    '/products/0': murkyPage(NAMES[0]),
    '/products/1': clearPage(NAMES[1]),
    '/products/2': murkyPage(NAMES[2]),
  });
  model.script = (page) => (page.includes(NAMES[0]) ? [{ specs: { Sound: '28 dB' } }] : refuse(403));
  const variables = { ...WITH_MODEL, SLUICE_ALLOW_HOSTS: '127.0.0.1', SLUICE_CRAWL_DELAY_MS: '0' };
  const { status, stdout, stderr } = await run(
    ['extract', ...[0, 1, 2].map((at) => `${site.origin}/products/${at}`)],
    variables,
  );
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { product: { specs: [{ label: 'Sound', text: '28 dB' }] } },
    { product: { name: NAMES[1] } },
    { kind: 'product', problem: { code: 'LLM_UNAVAILABLE' } },
  ]);
  expect([status, stderr]).toEqual([0, 'The model: 2 calls, 1000 tokens.\n']);
});
