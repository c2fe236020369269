import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generatedOffers, shuffled } from '../../bench/generated-offers.js';
import { emptyGraph, recordsOf } from '../../bench/scratch-graph.js';
import { batchesOf } from '../../src/collections.js';
import { writeRecords } from '../../src/graph/records.js';
import { importRecords } from '../../src/offers/import-records.js';
import { dedupeRecords } from '../../src/resolve/dedupe.js';
import { Resolver } from '../../src/resolve/resolver.js';
import { eventually } from '../support/client.js';
import { run, temporaryFolder } from '../support/command.js';
import { productPage, serve, shop } from '../support/site.js';
import { countGraph, useSluice } from '../support/sluice.js';

const sluice = useSluice();

const KETTLE = { name: 'Boilwell Aurora BK-7040 Cordless Kettle', brand: 'Boilwell', price: 40, currency: 'EUR' };
const TOASTER = { name: 'Crumbly Duo CT-2210 Toaster', brand: 'Crumbly', price: 30, currency: 'EUR' };
const GTIN = '4006381333931';

const load = (...offers) =>
  importRecords(sluice.graph, recordsOf(offers.map((offer) => JSON.stringify(offer)).join('\n')));

/** The products, by the ids of their offers joined together. */
async function byOffers(): Promise<Record<string, any>> {
  const rows = await sluice.graph.read(
    `MATCH (record)-[:DESCRIBES]->(product) WITH product, record ORDER BY record.offerId
     RETURN product.id AS id, collect(record.offerId) AS offers, collect(record.id) AS recordIds`,
  );
  return Object.fromEntries(rows.map((row) => [row.offers.join(''), row]));
}
const groups = async () => Object.keys(await byOffers()).toSorted();

const merge = async (...ids) =>
  (await sluice.ask('mutation($ids: [ID!]!) { mergeProducts(ids: $ids) { id records { id } } }', { ids }))
    .mergeProducts;
const split = async (id, ...recordIds) =>
  (
    await sluice.ask('mutation($id: ID!, $recordIds: [ID!]!) { splitProduct(id: $id, recordIds: $recordIds) { id } }', {
      id,
      recordIds,
    })
  ).splitProduct;
const compare = async (a, b) =>
  (await sluice.ask('query($a: ID!, $b: ID!) { compareProducts(a: $a, b: $b) { score reasons } }', { a, b }))
    .compareProducts;
const candidates = async () =>
  (await sluice.ask('{ mergeCandidates { a { id } b { id } score reasons } }')).mergeCandidates;

test('import loads a spreadsheet beside a running server, reports a bad row, and updates on a second run', async () => {
  const file = join(temporaryFolder(), 'offers.csv');
  const { uri, username, password } = sluice.graph.address;
  function importing(price) {
    const rows = [
      'ID;Seller;Name;Price;Weight',
      `1;Müller;${KETTLE.name};${price} €;1,2 kg`,
      '2;Müller;Rake;cheap',
      '3;;Hose;5,00 €',
    ];
    writeFileSync(file, Buffer.from(rows.join('\r\n').replaceAll('€', '\x80'), 'latin1'));
    return run(['import', file], { NEO4J_URI: uri, NEO4J_USERNAME: username, NEO4J_PASSWORD: password });
  }
  const { status, stdout, stderr } = await importing('39,90');
  expect([status, JSON.parse(stdout)]).toEqual([1, { imported: 2, repeated: 0, refused: 1 }]);
  expect(stderr).toContain('line 3: price "cheap"');
  await importing('35,00');

  const fields = `price { amount currency } attributes { key number } companies { name sites }
    records { offerId company { name } page { url } priceHistory { price { amount } } }`;
  await eventually(async () =>
    expect(await sluice.products(fields)).toMatchObject([
      {
        price: { amount: 35, currency: 'EUR' },
        attributes: [{ key: 'weight', number: 1.2 }],
        companies: [{ name: 'Müller', sites: [] }],
        records: [{ offerId: '1', page: null, priceHistory: [{ price: { amount: 39.9 } }, { price: { amount: 35 } }] }],
      },
      { companies: [], records: [{ offerId: '3', company: null }] },
    ]),
  );
  const found = await sluice.ask(`{
    all: search(facets: [{key: "company"}]) { totalCount facets { values { label count } } }
    others: search(filters: [{key: "company", exclude: ["Müller"]}, {key: "price", max: 10}]) { edges { node { name } } }
    sellers: search(type: COMPANY) { totalCount } }`);
  expect(found).toEqual({
    all: { totalCount: 2, facets: [{ values: [{ label: 'Müller', count: 1 }] }] },
    others: { edges: [{ node: { name: 'Hose' } }] },
    sellers: { totalCount: 1 },
  });
});

test('a record that changes is judged again, and leaves nothing behind', async () => {
  await load({ ...KETTLE, id: 'a', source: 'X' }, { ...TOASTER, id: 'c', source: 'Z' });
  await load({ ...KETTLE, id: 'b', source: 'Y' });
  expect(await groups()).toEqual(['ab', 'c']);
  const before = await countGraph(sluice.graph);
  await load({ ...TOASTER, id: 'b', source: 'Y' });
  expect(await groups()).toEqual(['a', 'bc']);
  await load({ ...KETTLE, id: 'b', source: 'Y' });
  expect(await countGraph(sluice.graph)).toEqual({ ...before, PricePoint: 5, HAD_PRICE: 5 });
});

test("a person's merge and split outlast recrawls, and old ids resolve", async () => {
  const site = await serve(shop({ Kettle: { sku: 'K1' }, Wasserkocher: { sku: 'K2' }, Hose: {} }));
  const { company } = await sluice.crawl(site.url);
  const [hose, kettle, other] = await sluice.products('id records { id }');
  async function changeAndRecrawl(price) {
    site.routes['/products/kettle'] = productPage('Kettle', { sku: 'K1', price, gtin13: GTIN });
    site.routes['/products/wasserkocher'] = productPage('Kettle', {
      price,
      gtin13: GTIN,
      sku: price > 30 ? 'K1' : 'K2',
    });
    await sluice.recrawl(company.id);
    return sluice.names();
  }
  expect((await compare(kettle.id, other.id)).reasons.join()).toMatch(/sku/i);

  const merged = await merge(kettle.id, other.id);
  expect(await sluice.names()).toHaveLength(2);
  expect(await changeAndRecrawl(25)).toEqual(['Hose', 'Kettle']);
  expect(await compare(kettle.id, other.id)).toEqual({
    score: 1,
    reasons: ['They are one product.', 'A person has merged them.'],
  });

  const [rest, moved] = await split(other.id, other.records[0].id);
  expect(rest.id).toBe(merged.id);
  expect(await changeAndRecrawl(35)).toEqual(['Hose', 'Kettle', 'Kettle']);
  expect((await compare(rest.id, moved.id)).reasons[0]).toBe('A person has kept them apart.');
  expect(await candidates()).toEqual([]);
  expect((await merge(rest.id, moved.id)).records).toHaveLength(2);

  await expect(merge(hose.id, hose.id)).rejects.toThrow('at least two');
  await expect(merge(hose.id, 'product_1')).rejects.toThrow('NOT_FOUND');
  await expect(split(hose.id, hose.records[0].id)).rejects.toThrow('leave at least one');
  await expect(split(kettle.id, hose.records[0].id)).rejects.toThrow('is not a record of this product');
});

test('a split keeps the rest of an earlier merge, and no newcomer joins the parts again', async () => {
  await load(...['Rake', 'Hose', 'Spade'].map((name) => ({ id: name, name })));
  await merge(...Object.values(await byOffers()).map(({ id }) => id));
  const { id, recordIds } = (await byOffers()).HoseRakeSpade;
  await split(id, recordIds.toSorted()[0]);
  expect(await groups()).toHaveLength(2);

  await emptyGraph(sluice.graph);
  await load(...['a', 'b'].map((name) => ({ ...KETTLE, gtin: GTIN, id: name, source: name })));
  const { ab } = await byOffers();
  await split(ab.id, ab.recordIds[0]);
  await load({ ...KETTLE, gtin: GTIN, id: 'c', source: 'c' });
  expect([
    ['a', 'bc'],
    ['ac', 'b'],
  ]).toContainEqual(await groups());
});

test('close calls wait for a person, and leave the queue once decided', async () => {
  const twice = (offer, ...ids) => ids.map((id, i) => ({ ...offer, id, source: 'X', price: offer.price + i }));
  await load(...twice(KETTLE, 'a', 'b'), ...twice(TOASTER, 'c', 'd'));
  const [first, second, ...more] = await candidates();
  expect(more).toEqual([]);
  expect(first.reasons).toContain('One seller lists them separately, and not as plain copies.');
  await merge(first.a.id, first.b.id);
  expect(await candidates()).toEqual([second]);
  await sluice.ask(`mutation { keepApart(a: "${second.a.id}", b: "${second.b.id}") { score } }`);
  expect(await candidates()).toEqual([]);
});

test('similar products and competitors', async () => {
  await load(
    { ...KETTLE, id: 'a', source: 'Own' },
    { ...KETTLE, id: 'b', source: 'Same goods' },
    { ...KETTLE, id: 'c', source: 'Similar goods', name: KETTLE.name.replace('BK-7040', 'BK-9100') },
    { ...TOASTER, id: 'd', source: 'Other goods' },
  );
  const { ab, c } = await byOffers();
  const { product } = await sluice.ask(
    `{ product(id: "${ab.id}") { similar { id } companies { name competitors { name } } } }`,
  );
  expect(product.similar).toEqual([{ id: c.id }]);
  expect(product.companies).toContainEqual({
    name: 'Own',
    competitors: [{ name: 'Same goods' }, { name: 'Similar goods' }],
  });
});

test('a GTIN that a site prints on everything is not shown, found or merged on', async () => {
  await load({ name: 'Highlighter', id: 'a', gtin: GTIN });
  await sluice.crawl((await serve(shop({ Rake: { gtin13: GTIN }, Hose: { gtin13: GTIN } }))).url);
  expect(await sluice.products('name records { gtin }')).toEqual([
    { name: 'Highlighter', records: [{ gtin: GTIN }] },
    { name: 'Hose', records: [{ gtin: null }] },
    { name: 'Rake', records: [{ gtin: null }] },
  ]);
  expect((await sluice.ask(`{ search(query: "${GTIN}") { totalCount } }`)).search.totalCount).toBe(1);
});

test('a row that two pages show is one record, and joins its detail page when that arrives', async () => {
  const site = await serve(shop({ Hose: {} }));
  const { company } = await sluice.crawl(site.url);
  const content: any = {
    isRow: true,
    domain: 'products',
    name: 'Our best…',
    url: `${site.origin}/products/rake`,
    price: 9,
    evidence: [],
  };
  const pages = await sluice.graph.read('MATCH (page:Page) RETURN page.id AS pageId');
  await writeRecords(
    sluice.graph.write,
    pages.map(({ pageId }) => ({ id: 'record_row', pageId, content })),
  );
  await new Resolver(sluice.graph).drain();
  expect(await countGraph(sluice.graph)).toMatchObject({ Product: 2, DESCRIBES: 2, PricePoint: 2 });

  Object.assign(site.routes, shop({ Hose: {}, Rake: {} }));
  await sluice.recrawl(company.id);
  expect((await sluice.products('name price { amount } records { name }'))[1]).toEqual({
    name: 'Rake',
    price: { amount: 20 },
    records: [{ name: 'Rake' }, { name: 'Our best…' }],
  });
});

test('several importers, in any order, reach the products of dedupe', async () => {
  const records = recordsOf(generatedOffers(400));
  const batches = batchesOf(shuffled(records, 1), 25);
  await Promise.all(
    [1, 2, 3].map(async () => {
      for (const batch of batches) await importRecords(sluice.graph, batch);
    }),
  );
  const clusters = await dedupeRecords(
    records.map(({ id, seller, content }) => ({ ...content, id, source: seller?.id })),
  );
  const expected = new Set(
    clusters.map((cluster) =>
      cluster
        .map(({ offerId }) => offerId)
        .toSorted((a, b) => a!.localeCompare(b!))
        .join(''),
    ),
  );
  expect(expected.size).toBeLessThan(300);
  expect((await groups()).filter((group) => !expected.has(group)).length).toBeLessThan(5);
});
