import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { filtersOf } from '../../src/cli/filter-flags.js';
import { downloadProducts } from '../../src/export/download.js';
import { formatProducts } from '../../src/export/formats.js';
import { guarded, unguarded } from '../../src/export/formula-guard.js';
import { readOffers } from '../../src/offers/read-offers.js';

const ID = `product_${'1'.repeat(24)}`;
const record = (fields = {}) => ({ id: 'record_1', name: 'Pump', attributes: [], variants: [], ...fields });
const product = (records, fields = {}) => ({
  id: ID,
  name: 'Pump',
  domain: 'products',
  category: [],
  attributes: [],
  records,
  ...fields,
});

async function written(format, ...batches) {
  let text = '';
  for await (const piece of formatProducts(format, batches)) text += piece;
  return text;
}

test('a page and its rows are one offer, and what is gone is none', async () => {
  const company = { id: 'company_1', name: 'Acme' };
  const records = [
    record({ company, attributes: [{ key: 'colour', value: 'Red' }] }),
    record({ company, isRow: true, price: { amount: 5, currency: 'EUR' }, attributes: [{ key: 'size', value: 'L' }] }),
    record({ id: 'record_2', goneAt: '2027-01-01T00:00:00Z' }),
  ];
  expect(JSON.parse(await written('jsonl', [product(records)])).offers).toEqual([
    expect.objectContaining({ source: 'Acme', price: 5, currency: 'EUR', attributes: { colour: 'Red', size: 'L' } }),
  ]);
});

test('no cell is a formula, whichever separator a spreadsheet expects', async () => {
  const texts = ['=1+1', '+1', '-1+1', '@SUM(A1)', '\t=1', ' =1', 'a;=1+1', 'a;"=1+1', 'a\n-SUM(A1)', 'a\t@b'];
  const records = texts.map((text, at) =>
    record({ id: `${at}`, offerId: text, name: text, brand: text, attributes: [{ key: text, value: text }] }),
  );
  const csv = await written('csv', [product(records)]);
  const cells = [...parse(csv, { bom: true }).flat(), ...csv.split(/[;\t\n]/)];
  expect(cells.filter((cell) => /^[\s"]*[=+@-]/.test(cell))).toEqual([]);
  expect(guarded('Features:\n- quiet\n- light')).toBe('Features:\n- quiet\n- light');
});

const awkward = fc.string({ unit: fc.constantFrom(...`=+-@'";,\n\t (|{a1é`.split('')), maxLength: 8 });

test('taking the guard off gives the text back', async () => {
  await fc.assert(
    fc.property(awkward, (text) => {
      expect(unguarded(guarded(text))).toBe(text);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('CSV and JSON Lines are read as the same offers', async () => {
  const text = awkward.map((start) => `${start}x`.trim());
  const attributes = fc.array(fc.record({ key: fc.constantFrom('size', 'price', '__proto__'), value: text }));
  const price = fc.record({ amount: fc.constantFrom(1.459, 1299, 0.5), period: fc.constantFrom(null, 'WEEK') });
  const variants = fc.array(fc.record({ name: text, attributes }), { maxLength: 2 });
  const fields = fc.record({ offerId: text, name: text, description: text, sku: text, price, attributes, variants });
  await fc.assert(
    fc.property(fields, fields, async (first, later) => {
      const read = async (format) =>
        [...readOffers(await written(format, [product([record(first)])], [product([record(later)])]))].map(
          (row: any) => row.problem ?? { ...row.value, attributes: { ...row.value.attributes } },
        );
      expect(await read('csv')).toEqual(await read('jsonl'));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('JSON-LD is one document, with rents and variants, and no markup', async () => {
  const rent = record({ price: { amount: 950, currency: 'GBP', period: 'MONTH' }, availability: 'IN_STOCK' });
  const variants = [
    { name: 'S', attributes: [] },
    { name: 'L', price: { amount: 6, currency: 'EUR' }, attributes: [] },
  ];
  const shirt = record({ price: { amount: 5, currency: 'EUR' }, gtin: '5061043710016', variants });
  const text = await written('jsonld', [product([rent], { name: '</script>' })], [], [product([shirt])]);
  expect(text).not.toContain('<');
  expect(JSON.parse(text)).toMatchObject({
    '@context': 'https://schema.org',
    '@graph': [
      {
        name: '</script>',
        offers: [{ availability: 'https://schema.org/InStock', priceSpecification: { price: 950, unitCode: 'MON' } }],
      },
      { '@type': 'Product', gtin: '5061043710016', offers: [{ price: 5 }, { price: 6, priceCurrency: 'EUR' }] },
    ],
  });
});

test('an export without its names is refused, though a cell says "name"', async () => {
  const csv = (await written('csv', [product([record()])])).replace(',name,', ',label,');
  expect(() => [...readOffers(csv)]).toThrow('header has a column "name"');
});

test('no products make valid files', async () => {
  expect(await written('jsonl')).toBe('');
  expect([...readOffers(await written('csv'))]).toEqual([]);
  expect(JSON.parse(await written('jsonld'))['@graph']).toEqual([]);
});

test('a download follows the pages, and asks again for a product of many records', async () => {
  const many = (count) => product(Array.from({ length: count }, (_, at) => record({ id: `record_${at}` })));
  const ask = async (_, { id, after, records }: any) =>
    id
      ? { product: many(150) }
      : { search: { edges: [{ node: many(after ? records : 1) }], pageInfo: { hasNextPage: !after, endCursor: 'x' } } };
  const lines = (await (await downloadProducts(ask, {}, 'jsonl')).text()).trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).offers.length)).toEqual([1, 150]);
});

test("reads the command's filters", () => {
  expect(filtersOf(['brand=A', 'Brand = B=C', 'colour!=red', 'weight>=500g', '[{"key": "price", "max": 5}]'])).toEqual([
    { key: 'brand', values: ['A', 'B=C'] },
    { key: 'colour', exclude: ['red'] },
    { key: 'weight', min: 500, unit: 'g' },
    { key: 'price', max: 5 },
  ]);
  for (const bad of ['brand', 'brand=', 'price<5', 'price<=1,299', '{key', '{"key": "price", "most": 5}']) {
    expect(() => filtersOf([bad])).toThrow(bad);
  }
});
