import { expect, test } from 'vitest';
import { queueDueCrawls } from '../../src/graph/schedules.js';
import { eventually } from '../support/client.js';
import { plainPage, serve, shop } from '../support/site.js';
import { countGraph, useSluice } from '../support/sluice.js';

const sluice = useSluice();
const KETTLE = { gtin13: '4006381333931', category: 'Kitchen > Kettles', color: 'Red' };

async function transactionsFor(query) {
  const count = async () =>
    Number(/^sluice_neo4j_transactions_total (\d+)/m.exec(await (await fetch(`${sluice.origin}/metrics`)).text())[1]);
  const before = await count();
  await sluice.ask(query);
  return (await count()) - before;
}

const around = async (id, options = '') =>
  (
    await sluice.ask(
      `{ neighborhood(id: "${id}" ${options}) { truncated nodes { id caption node { id __typename } } edges { from to type } } }`,
    )
  ).neighborhood;

test('the neighbourhood of a product leads to its sellers, and on to their other products', async () => {
  await sluice.crawl((await serve(shop({ Kettle: KETTLE, Toaster: {} }))).url);
  await sluice.crawl((await serve(shop({ Kettle: KETTLE }))).url);
  const [kettle, toaster] = await sluice.products();
  const near = await around(kettle.id);
  expect(near.nodes[0]).toMatchObject({ id: kettle.id, caption: 'Kettle' });
  expect(near.nodes.map(({ node }) => node.__typename).sort()).toEqual([
    'Attribute',
    'Category',
    'Company',
    'Company',
    'Product',
    'Record',
    'Record',
  ]);
  expect(near.edges.filter(({ type }) => type === 'OFFERS').map(({ to }) => to)).toEqual([kettle.id, kettle.id]);
  expect(near.truncated).toBe(false);

  const far = await around(kettle.id, 'depth: 2');
  const ids = far.nodes.map(({ id }) => id);
  expect(ids).toContain(toaster.id);
  expect(ids).toEqual(expect.arrayContaining(far.edges.flatMap(({ from, to }) => [from, to])));
  expect(await around(kettle.id, 'limit: 3')).toMatchObject({
    truncated: true,
    nodes: { length: 3 },
  });
  await expect(around('product_1')).rejects.toThrow(/^NOT_FOUND/);
});

test("a hub's thousands leave room for its other neighbours", async () => {
  const { company } = await sluice.crawl((await serve(shop({ Kettle: {} }))).url);
  await sluice.graph.write(
    `MATCH (company:Company) UNWIND range(1, 3000) AS i CREATE (company)-[:OFFERS]->(:Product {id: 'product_' + i, name: 'Item ' + i})`,
  );
  const { neighborhood } = await sluice.ask(
    `{ neighborhood(id: "${company.id}", limit: 10) { truncated nodes { id } } }`,
  );
  expect(neighborhood).toMatchObject({ truncated: true, nodes: { length: 10 } });
  expect(neighborhood.nodes.map(({ id }) => id.split('_')[0])).toContain('site');
});

test('the number of queries does not grow with the rows', async () => {
  const names = (word) => Object.fromEntries(Array.from({ length: 6 }, (_, i) => [`${word} pump ${i}00`, {}]));
  for (const word of ['Aqua', 'Pond', 'Well']) await sluice.crawl((await serve(shop(names(word)))).url);
  const query = (first) => `{ search(first: ${first}) { edges { node { ... on Product {
    description attributes { value } similar(first: 2) { id } companies { competitors { name } }
    records { page { url } company { name } product { records { name } } } } } } } }`;
  const [few, many] = [await transactionsFor(query(2)), await transactionsFor(query(18))];
  expect(many).toBeLessThanOrEqual(few + 1);

  const [{ id }, ...others] = await sluice.products();
  const comparisons = (count) =>
    `{ ${others
      .slice(0, count)
      .map((other, i) => `c${i}: compareProducts(a: "${id}", b: "${other.id}") { reasons }`)
      .join(' ')} }`;
  expect(await transactionsFor(comparisons(15))).toBe(await transactionsFor(comparisons(1)));
});

test('a schedule outlasts a crawl, queues one crawl when it is due, and can be ended', async () => {
  const site = await serve(shop({ Kettle: {} }));
  const { company } = await sluice.crawl(site.url, { maxPages: 7 });
  const schedule = async (hours) =>
    (
      await sluice.ask(
        `mutation { scheduleRecrawl(companyId: "${company.id}", everyHours: ${hours}) { recrawlEveryHours nextRecrawlAt } }`,
      )
    ).scheduleRecrawl;
  const hoursAhead = ({ nextRecrawlAt }) => Math.round((Date.parse(nextRecrawlAt) - Date.now()) / 3_600_000);
  expect(hoursAhead(await schedule(24))).toBe(24);
  await expect(schedule(0)).rejects.toThrow(/^BAD_USER_INPUT: everyHours/);

  site.routes['/'] = plainPage(['/products/kettle'], 'Kettle World Ltd');
  await sluice.graph.write('MATCH (company:Company) SET company.nextRecrawlAt = datetime() - duration({days: 9})');
  await Promise.all([queueDueCrawls(sluice.graph), queueDueCrawls(sluice.graph)]);
  const { crawls } = await sluice.ask('{ crawls { nodes { id } } }');
  expect(crawls.nodes).toHaveLength(2);
  expect((await sluice.finished(crawls.nodes[0].id)).status).toBe('SUCCEEDED');
  expect(hoursAhead((await sluice.ask(`{ company(id: "${company.id}") { nextRecrawlAt } }`)).company)).toBe(24);

  await sluice.graph.write('MATCH (company:Company) SET company.nextRecrawlAt = datetime()');
  const byWorker = await eventually(
    async () =>
      (await sluice.ask('{ crawls { nodes { id } } }')).crawls.nodes[2] ?? Promise.reject(new Error('None yet')),
  );
  expect(byWorker).toBeDefined();
  expect(await schedule(null)).toEqual({ recrawlEveryHours: null, nextRecrawlAt: null });
  await sluice.finished((await sluice.ask('{ crawls { nodes { id } } }')).crawls.nodes[0].id);
});

test('forgetting a company leaves the graph as if it had never been crawled', async () => {
  await sluice.crawl((await serve(shop({ Kettle: { ...KETTLE, price: 30 } }))).url);
  const before = await countGraph(sluice.graph);
  const site = await serve(
    shop({ Kettle: { ...KETTLE, price: 10 }, Toaster: { category: 'Toasters', color: 'Blue' } }),
  );
  const { company } = await sluice.crawl(site.url);
  // A crawl that is still running must not bring anything back.
  site.routes['/products/toaster'] = (_, response) =>
    setTimeout(
      () =>
        response
          .writeHead(200, { 'content-type': 'text/html' })
          .end(shop({ Toaster: { price: 5 } })['/products/toaster']),
      1500,
    );
  await sluice.start(site.url);
  await eventually(() => expect(site.paths().filter((path) => path === '/products/toaster')).toHaveLength(2));

  const forget = `mutation { forgetCompany(id: "${company.id}") }`;
  expect(await sluice.ask(forget)).toEqual({ forgetCompany: true });
  expect(await sluice.products('name price { amount }')).toEqual([{ name: 'Kettle', price: { amount: 30 } }]);
  expect(await countGraph(sluice.graph)).toEqual(before);
  expect(await sluice.ask(`{ search(type: COMPANY) { totalCount } crawls { nodes { url } } }`)).toMatchObject({
    search: { totalCount: 1 },
    crawls: { nodes: { length: 1 } },
  });
  expect(await sluice.ask(forget)).toEqual({ forgetCompany: false });
});
