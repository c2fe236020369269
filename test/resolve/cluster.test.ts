import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clusterRecords } from '../../src/resolve/cluster.js';
import { mergedView } from '../../src/resolve/merged-view.js';

function record(id, site, fields = {}) {
  const url = `https://${site}.example/${id}`;
  return {
    id,
    url,
    siteId: site,
    company: { id: site },
    name: 'Pump',
    domain: 'products',
    evidence: [],
    isGone: false,
    ...fields,
  };
}

const clustersOf = (records) =>
  clusterRecords(records, new Set())
    .map((cluster) =>
      cluster.records
        .map(({ id }) => id)
        .toSorted()
        .join(''),
    )
    .toSorted();

const translations = ['https://x.example/a', 'https://x.example/b'];

test.each([
  ['a GTIN', record('a', 'x', { gtin: '1' }), record('b', 'y', { name: 'Pumpe', gtin: '1' })],
  ["a variant's GTIN", record('a', 'x', { variants: [{ gtin: '1' }, { gtin: '2' }] }), record('b', 'y', { gtin: '2' })],
  [
    'a brand and its part number',
    record('a', 'x', { brand: 'ACME Ltd', mpn: 'KT-4410' }),
    record('b', 'y', { brand: 'Acme', mpn: 'kt 4410' }),
  ],
  ['a SKU within a site', record('a', 'x', { sku: '7' }), record('b', 'x', { sku: '7', name: 'Pump (sale)' })],
  ['a canonical link', record('a', 'x'), record('b', 'x', { canonicalUrl: 'https://x.example/a' })],
  ['hreflang links both ways', record('a', 'x', { translations }), record('b', 'x', { name: 'Bomba', translations })],
])('merges on %s', (_, ...records) => {
  expect(clustersOf(records)).toEqual(['ab']);
});

test.each([
  ['a name alone', record('a', 'x'), record('b', 'x')],
  ['a SKU of two sites', record('a', 'x', { sku: '7' }), record('b', 'y', { sku: '7' })],
  [
    'a part number of two brands',
    record('a', 'x', { brand: 'Acme', mpn: '4410' }),
    record('b', 'y', { brand: 'Apex', mpn: '4410' }),
  ],
  [
    'a part number with two GTINs',
    record('a', 'x', { brand: 'Acme', mpn: '4410', gtin: '1' }),
    record('b', 'y', { brand: 'Acme', mpn: '4410', gtin: '2' }),
  ],
  [
    'a GTIN that a site prints on everything',
    record('a', 'x', { gtin: '1' }),
    record('b', 'x', { gtin: '1', name: 'Hose' }),
  ],
  [
    'a SKU under two model numbers',
    record('a', 'x', { sku: '7', name: 'Big Red Pond Pump 40' }),
    record('b', 'x', { sku: '7', name: 'Big Red Pond Pump 60' }),
  ],
  [
    'a canonical link to the home page',
    record('a', 'x', { canonicalUrl: 'https://x.example/' }),
    record('b', 'x', { name: 'Hose', canonicalUrl: 'https://x.example/' }),
  ],
  ['an hreflang link one way', record('a', 'x', { translations }), record('b', 'x')],
])('does not merge on %s', (_, ...records) => {
  expect(clustersOf(records)).toEqual(['a', 'b']);
});

test('order changes nothing, and no chain joins two GTINs', () => {
  const code = fc.option(fc.constantFrom('1111', '2222', '3333'), { nil: undefined });
  const fields = fc.record({ site: fc.constantFrom('x', 'y', 'z'), gtin: code, sku: code, mpn: code });
  const property = fc.property(fc.array(fields, { maxLength: 12 }), (rows) => {
    const records = rows.map(({ site, ...codes }, index) =>
      record(String.fromCharCode(97 + index), site, { brand: 'Acme', ...codes }),
    );
    expect(clustersOf(records.toReversed())).toEqual(clustersOf(records));
    for (const cluster of clusterRecords(records, new Set())) {
      expect(new Set(cluster.records.flatMap(({ gtin }) => gtin ?? [])).size).toBeLessThan(2);
      expect(cluster.links).toHaveLength(cluster.records.length - 1);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('the view has the lowest current price, in the commonest currency', () => {
  const view = mergedView([
    record('a', 'x', { price: 5, currency: 'GBP' }),
    record('b', 'y', { price: 30, currency: 'EUR', variants: [{ price: 25 }] }),
    record('c', 'z', { price: 28, currency: 'EUR' }),
    record('d', 'w', { price: 1, currency: 'EUR', isGone: true }),
  ]);
  expect(view).toMatchObject({ price: 25, currency: 'EUR' });
});
