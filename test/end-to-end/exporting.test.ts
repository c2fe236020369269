import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, test, vi } from 'vitest';
import { serveSite } from '../../demo/site.js';
import { DEMO_SITES } from '../../demo/sites/index.js';
import { originOf } from '../../src/api/http-server.js';
import { downloadProducts } from '../../src/export/download.js';
import { formatProducts } from '../../src/export/formats.js';
import { withRecords } from '../../src/export/stored-products.js';
import { idsOf } from '../../src/ids.js';
import { importRecords, withoutCrawled } from '../../src/offers/import-records.js';
import { offerRecorder } from '../../src/offers/offer-records.js';
import { readOffers } from '../../src/offers/read-offers.js';
import { packagePath } from '../../src/package.js';
import { scanProducts } from '../../src/search/scan.js';
import { run, temporaryFolder } from '../support/command.js';
import { ownNeo4j } from '../support/neo4j.js';
import { countGraph, emptyGraph, useSluice } from '../support/sluice.js';

const sluice = useSluice({}, { keepsGraph: true });
const { uri, password } = ownNeo4j();
const ON_THE_GRAPH = { NEO4J_URI: uri, NEO4J_PASSWORD: password };

const OFFERS = [
  {
    source: '@Home',
    name: '=HYPERLINK("https://shop.example","Lamp")',
    description: '- Bright;=1+1\n{"dimmable": true}',
    price: 1.459,
    regularPrice: 2,
    currency: 'EUR',
    attributes: { 'Lowest temperature': '-5 °C', weight: '1125 g', colour: ['Red', 'Grün'] },
  },
  {
    id: '007',
    source: 'Tailor',
    name: 'Linen shirt',
    price: 30,
    currency: 'GBP',
    variants: [{ name: 'S', sku: 'LS-1', price: 25, attributes: { size: 'S' } }],
  },
  { source: 'Tailor', name: 'Sewing box', price: 9, currency: 'GBP' },
  { source: 'Mercer', name: 'Basket for needles', price: 8, currency: 'GBP' },
];

async function importText(file) {
  const records = [...readOffers(file)].map((row: any) => row.value).map(offerRecorder());
  await importRecords(sluice.graph, await withoutCrawled(sluice.graph, records));
}

const exported = async (format) =>
  text(formatProducts(format, withRecords(sluice.graph.read, await scanProducts(sluice.graph.read, {}))));

const productsIn = (lines) =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

beforeAll(async () => {
  const servers = await Promise.all(DEMO_SITES.map((pages) => serveSite(pages, 0)));
  await Promise.all(servers.map((server) => sluice.crawl(originOf(server)).finally(() => server.close())));
  await importText(OFFERS.map((offer) => JSON.stringify(offer)).join('\n'));
  await vi.waitUntil(async () => (await sluice.products()).length === 16, 60_000);
  // Nothing but this decision joins the two.
  const ids = idsOf((await sluice.products()).filter(({ name }) => /Sewing|needles/.test(name)));
  await sluice.ask('mutation($ids: [ID!]!) { mergeProducts(ids: $ids) { id } }', { ids });
});

test.each([
  { query: 'drainge pum' },
  { query: 'bw6000', domain: 'products' },
  { domain: 'real-estate', filters: [{ key: 'price', min: 1000 }] },
  { filters: [{ key: 'price', max: 100 }] },
  { filters: [{ key: 'price', max: 2000, unit: 'GBP' }] },
  { filters: [{ key: 'price', max: 2000, unit: 'GBP/MONTH' }] },
  { currency: 'EUR', filters: [{ key: 'price', max: 100 }] },
  { filters: [{ key: 'Gewicht', max: 3000, unit: 'g' }] },
  { filters: [{ key: 'lowestTemperature', max: 0 }] },
  {
    filters: [
      { key: 'company', values: ['tailor', 'Gardenline Supplies'] },
      { key: 'category', exclude: ['Watering > Hoses'] },
    ],
  },
])('finds what search does, though one product is read at a time: %j', async (criteria) => {
  const found = [];
  for await (const products of await scanProducts(sluice.graph.read, criteria, 1)) found.push(...idsOf(products));
  const searched = productsIn(await (await downloadProducts(sluice.ask, criteria, 'jsonl')).text());
  expect(found).toEqual(idsOf(searched).sort());
});

test('the command writes what a download from the API holds', async () => {
  const { status, stdout } = await run(['export'], ON_THE_GRAPH);
  const downloaded = await (await downloadProducts(sluice.ask, {}, 'jsonl')).text();
  expect([status, stdout.split('\n').sort()]).toEqual([0, downloaded.split('\n').sort()]);
  expect(productsIn(stdout).find(({ name }) => name === 'BW-6000 Pond Pump')).toMatchObject({
    attributes: { weight: '2.8 kg' },
    offers: { length: 3 },
  });
});

test('the command filters, and writes nothing after a bad filter', async () => {
  const [flats, bad] = await Promise.all([
    run(['export', '--format', 'csv', '--filter', 'propertyType=flat', 'price<=2000 GBP/MONTH'], ON_THE_GRAPH),
    run(['export', '--format', 'jsonld', '--filter', 'wieght>=1'], ON_THE_GRAPH),
  ]);
  expect(flats).toMatchObject({ status: 0, stderr: '' });
  expect([...readOffers(flats.stdout)]).toMatchObject([{ value: { price: 1250, period: 'MONTH' } }]);
  expect(bad).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('Did you mean "weight"?') });
});

test('the command ends quietly when its reader has left', async () => {
  const options = { cwd: temporaryFolder(), env: ON_THE_GRAPH };
  const child = spawn(process.execPath, [packagePath('dist/src/cli/main.js'), 'export'], options);
  child.stdout.destroy();
  expect(await Promise.all([once(child, 'close'), text(child.stderr)])).toEqual([[0, null], '']);
});

test('the graph is read no faster than the output is taken', async () => {
  let reads = 0;
  const counted: any = (cypher, parameters) => {
    reads += 1;
    return sluice.graph.read(cypher, parameters);
  };
  const pieces = formatProducts('jsonl', withRecords(counted, await scanProducts(counted, {}, 1)));
  await pieces.next();
  await sluice.products('records { id }');
  expect(reads).toBe(3);
});

const inOrder = (items) => items.toSorted((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));

/** All but the ids of the products, which each graph gives anew. */
const comparable = (lines) =>
  inOrder(productsIn(lines)).map(({ id: _id, offers, ...product }) => ({
    ...product,
    offers: inOrder(offers).map(({ mergedId: _mergedId, ...offer }) => offer),
  }));

test('an export changes nothing in its own graph, and makes the same products in an empty one', async () => {
  const [lines, table, before] = [await exported('jsonl'), await exported('csv'), await countGraph(sluice.graph)];
  await importText(table);
  const { Company, Record, Product } = before;
  expect(await countGraph(sluice.graph)).toMatchObject({ Company, Record, Product });
  expect(comparable(await exported('jsonl'))).toEqual(comparable(lines));
  for (const file of [lines, table]) {
    await emptyGraph(sluice.graph);
    await importText(file);
    expect(comparable(await exported('jsonl'))).toEqual(comparable(lines));
  }
  expect(await sluice.graph.read(`MATCH (a:Attribute {key: 'lowestTemperature'}) RETURN a.label AS label`)).toEqual([
    { label: 'Lowest temperature' },
  ]);
});
