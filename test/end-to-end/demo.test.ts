import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serveSite } from '../../demo/site.js';
import { DEMO_SITES } from '../../demo/sites/index.js';
import { originOf } from '../../src/api/http-server.js';
import { plainPage, productPage, serve } from '../support/site.js';
import { countGraph, useSluice } from '../support/sluice.js';

const sluice = useSluice({}, { keepsGraph: true });
let servers;
let crawls;

const crawlAll = () => Promise.all(servers.map((server) => sluice.crawl(originOf(server))));
const search = async (args, fields) => (await sluice.ask(`{ search(${args}) { ${fields} } }`)).search;
const hits = async (args, fields = 'name') =>
  (await search(args, `edges { node { ... on Product { ${fields} } } }`)).edges.map(({ node }) => node);

beforeAll(async () => {
  servers = await Promise.all(DEMO_SITES.map((pages) => serveSite(pages, 0)));
  crawls = await crawlAll();
});
afterAll(() => {
  for (const server of servers) server.close();
});

test('finds each company and its product pages', () => {
  expect(
    crawls.map(({ status, company, stats, problems }) => [status, company.name, stats.productPages, problems]),
  ).toEqual([
    ['SUCCEEDED', expect.stringContaining('Brightwater'), 4, Array(4).fill(expect.objectContaining({ code: 'FILE' }))],
    ['SUCCEEDED', expect.stringContaining('Gardenline Supplies'), 4, []],
    ['SUCCEEDED', expect.stringContaining('Teichladen Nord'), 3, []],
    ['SUCCEEDED', expect.stringContaining('Harbourside Estates'), 4, []],
    ['SUCCEEDED', expect.stringContaining('Ring Road Motors'), 3, []],
  ]);
  for (const { stats } of crawls) {
    expect(stats.decisions.reduce((sum, { pages }) => sum + pages, 0)).toBe(stats.pagesFetched);
  }
});

test('merges a pump from its maker and two shops, in two languages', async () => {
  const fields = `name brand manufacturer { id } companies { id } attributes(keys: ["Gewicht"]) { key number unit }
    records { price { amount currency } page { kind } evidence { field } specs { label text } }`;
  const [pump, ...others] = await hits('query: "bw6000"', fields);
  expect(others).toEqual([]);
  expect(pump).toMatchObject({
    name: 'BW-6000 Pond Pump',
    brand: 'Brightwater',
    manufacturer: { id: crawls[0].company.id },
  });
  expect(pump.companies).toHaveLength(3);
  expect(pump.attributes).toEqual([{ key: 'weight', number: 2.8, unit: 'kg' }]);
  expect(pump.records.map(({ price }) => price)).toEqual(
    expect.arrayContaining([null, { amount: 119, currency: 'GBP' }, { amount: 129.9, currency: 'EUR' }]),
  );
  expect(pump.records.flatMap(({ specs }) => specs)).toContainEqual({ label: 'Gewicht', text: '2.800 g' });
  for (const { evidence } of pump.records) expect(evidence).toContainEqual({ field: 'name' });
});

test('gives homes and cars the attributes of their domains', async () => {
  const flats = await hits(
    'domain: "real-estate", filters: [{key: "propertyType", values: ["flat"]}], sort: {key: "bedrooms"}',
    'price { amount currency period }',
  );
  expect(flats.map(({ price }) => price)).toEqual([
    { amount: 1250, currency: 'GBP', period: 'MONTH' },
    { amount: 325_000, currency: 'GBP', period: null },
  ]);
  const cars = await hits('domain: "used-cars", filters: [{key: "mileage", max: 30000, unit: "mi"}]');
  expect(cars).toEqual([{ name: expect.stringContaining('Yaris') }]);
});

test('counts facets as Cypher does', async () => {
  const { totalCount, facets } = await search(
    'facets: [{key: "company"}]',
    'totalCount facets { values { value count } }',
  );
  const offered = await sluice.graph.read('MATCH (c:Company)-[:OFFERS]->(p) RETURN c.id AS value, count(p) AS count');
  expect(totalCount).toBe(12);
  expect(facets[0].values).toEqual(expect.arrayContaining(offered));
});

test('finds companies, and pages through their products', async () => {
  const fields =
    'edges { node { ... on Company { id sites products(first: 2) { totalCount pageInfo { endCursor } } } } }';
  const [{ node }] = (await search('type: COMPANY, query: "teichladen"', fields)).edges;
  expect(node).toMatchObject({ sites: [`${originOf(servers[2])}/`], products: { totalCount: 3 } });
  const rest = await sluice.ask(
    'query($id: ID!, $after: String) { company(id: $id) { products(after: $after) { nodes { name } } } }',
    { id: node.id, after: node.products.pageInfo.endCursor },
  );
  expect(rest.company.products.nodes).toHaveLength(1);
});

test('resolves the id of every kind of node', async () => {
  for (const label of ['Company', 'Site', 'Page', 'Record', 'Product', 'Attribute', 'Category', 'Crawl']) {
    const [{ id }] = await sluice.graph.read(`MATCH (node:${label}) RETURN node.id AS id LIMIT 1`);
    const { node } = await sluice.ask('query($id: ID!) { node(id: $id) { __typename id } }', { id });
    expect(node).toEqual({ __typename: label, id });
  }
  expect(await sluice.ask('{ node(id: "constructor_1") { id } product(id: "x") { id } }')).toEqual({
    node: null,
    product: null,
  });
});

test('a second crawl changes nothing', async () => {
  const before = [await countGraph(sluice.graph), await sluice.products()];
  const again = await crawlAll();
  expect([await countGraph(sluice.graph), await sluice.products()]).toEqual(before);
  expect(again.map(({ stats }) => stats)).toEqual(
    crawls.map(({ stats }) => ({ ...stats, pagesUnchanged: stats.pagesFetched })),
  );
});

test('lists crawls, newest first', async () => {
  const query =
    'query($after: String) { crawls(first: 3, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } }';
  const first = (await sluice.ask(query)).crawls;
  const second = (await sluice.ask(query, { after: first.pageInfo.endCursor })).crawls;
  const stored = await sluice.graph.read(
    'MATCH (crawl:Crawl) RETURN crawl.id AS id ORDER BY crawl.number DESC LIMIT 6',
  );
  expect([...first.nodes, ...second.nodes]).toEqual(stored);
  expect(first.pageInfo.hasNextPage).toBe(true);
});

const pages = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .toSorted();
const manual = ['README.md', ...pages.map((name) => `docs/${name}`)].map((file) => readFileSync(file, 'utf8'));
const examples = (language) =>
  manual.flatMap((text) =>
    [...text.matchAll(new RegExp(`\`\`\`${language}.*\r?\n([^]*?)\`\`\``, 'gi'))].map(([, code]) => code),
  );

test.each(examples('graphql').filter((code) => !code.startsWith('mutation')))(
  "runs the manual's query %#",
  async (query) => {
    expect(JSON.stringify(await sluice.ask(query))).not.toMatch(/"totalCount":0|"edges":\[\]/);
  },
);

test.each(examples('cypher'))("runs the manual's Cypher %#", async (cypher) => {
  expect(await sluice.graph.read(cypher)).not.toEqual([]);
});

test("runs the manual's mutations, with a shop of its own for the one that they name", async () => {
  const shop = await serve({ '/': plainPage(['/kettle']), '/kettle': productPage('Kettle') });
  const mutations = examples('graphql')
    .filter((code) => code.startsWith('mutation'))
    .map((code) => code.replaceAll(/https?:\/\/[^/"]+/g, shop.origin));
  for (const mutation of mutations) {
    const { startCrawl } = await sluice.ask(mutation);
    if (startCrawl) await sluice.finished(startCrawl.id);
  }
  await expect.poll(sluice.names, { timeout: 10_000 }).toContain('Steel Kettle');
});
