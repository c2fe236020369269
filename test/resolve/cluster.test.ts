import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { clusterRecords } from '../../src/resolve/cluster.js';
import { record } from './record.js';

/** A judge with the given verdicts, such as `{ ab: 0.99, ac: 'veto' }`, so that these tests hold for any model. */
function cluster(records, verdicts = {}, decisions = {}) {
  function judgementOf(ids) {
    const verdict = verdicts[ids.toSorted().join('')] ?? 0;
    return verdict === 'veto' ? { score: 0.9, merge: false, veto: 'model' } : { score: verdict, merge: verdict >= 0.9 };
  }
  const resemblances = Object.keys(verdicts)
    .map(([from, to]: any) => ({ from, to, ...judgementOf([from, to]) }))
    .filter(({ score, veto }) => !veto && score >= 0.4);
  const judge: any = { judge: async (pairs) => pairs.map(([a, b]) => judgementOf([a.id, b.id])) };
  return clusterRecords(records, { resemblances, ...decisions }, judge);
}

async function clustersOf(...given: Parameters<typeof cluster>) {
  const { clusters } = await cluster(...given);
  return clusters
    .map(({ records }) =>
      records
        .map(({ id }) => id)
        .toSorted()
        .join(''),
    )
    .toSorted();
}

const row = (id, site, fields = {}) => record(id, site, { isRow: true, name: 'Best buy…', ...fields });
const offer = (id, site, fields = {}) => record(id, site, { isImported: true, ...fields });
const page = (id, path, language, fields = {}) =>
  record(id, 'x', { url: `https://x.example${path}`, language, ...fields });
const images = ['https://x.example/pump.jpg'];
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
  [
    'a GTIN under two wordings',
    record('a', 'x', { gtin: '1', name: 'Acme WH-1000 Headphones' }),
    record('b', 'x', { gtin: '1', name: 'Acme WH1000 wireless headphones, black' }),
  ],
  ["a row's link", record('a', 'x'), row('b', 'x', { url: 'https://www.x.example/a/', domain: 'used-cars' })],
  ["a row's link to a canonical address", record('a', 'x', { canonicalUrl: 'https://x.example/b' }), row('b', 'x')],
  ["an offer's address", record('a', 'x'), offer('b', 'y', { url: 'https://x.example/a', name: 'Bargain' })],
  ['an address in two languages', page('a', '/pump', 'en'), page('b', '/de-at/pump', 'de', { name: 'Pumpe' })],
  ['a language inside an address', page('a', '/shop/en/pump', 'en'), page('b', '/shop/de/pump', 'de')],
  ['a language at the end of an address', page('a', '/pump_en.html', 'en'), page('b', '/pump_de.html', 'de')],
  [
    'a picture in two languages',
    page('a', '/pump', 'en', { images }),
    page('b', '/es/bomba', 'es', { images, name: 'Bomba' }),
  ],
])('merges on %s', async (_, ...records) => {
  expect(await clustersOf(records)).toEqual(['ab']);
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
  [
    'one address for all of a seller',
    offer('a', 'x', { url: 'https://x.example/' }),
    offer('b', 'x', { url: 'https://x.example/' }),
  ],
  ['an address under two brands', page('a', '/lg/monitor', 'en'), page('b', '/hp/monitor', 'en')],
  ['a segment that names a model', page('a', '/phone/case', 'en'), page('b', '/phone/se/case', 'en')],
  ['an ending that names a model', page('a', '/phone', 'en'), page('b', '/phone-se', 'en')],
  ['a picture in one language', page('a', '/pump', 'en', { images }), page('b', '/hose', 'en-gb', { images })],
  [
    'a picture of two models',
    page('a', '/p', 'en', { images, name: 'Pump 40' }),
    page('b', '/q', 'de', { images, name: 'Pumpe 60' }),
  ],
])('does not merge on %s', async (_, ...records) => {
  expect(await clustersOf(records)).toEqual(['a', 'b']);
});

test("one site's placeholder does not spoil a GTIN for others", async () => {
  const records = [
    ['a', 'x', 'Hose'],
    ['b', 'x', 'Rake'],
    ['c', 'y', 'Pump'],
    ['d', 'z', 'Pumpe'],
  ].map(([id, site, name]) => record(id, site, { name, gtin: '1' }));
  expect(await clustersOf(records)).toEqual(['a', 'b', 'cd']);
  expect([...(await cluster(records)).placeholders.keys()]).toEqual(['a', 'b']);
});

test('offers without a source share a GTIN, unless their names have nothing in common', async () => {
  const named = (...names) => names.map((name, i) => offer('abc'[i], undefined, { name, gtin: '1', url: undefined }));
  expect(await clustersOf(named('Acme pump', 'Pumpe von Acme', 'Bomba'))).toEqual(['abc']);
  expect(await clustersOf(named('Pump', 'Rake', 'Hose'))).toEqual(['a', 'b', 'c']);
});

const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((id) => record(id, `site-${id}`, { name: `Pump ${id}` }));

test.each([
  ['joins records that are all alike', [a, b, c], { ab: 0.99, bc: 0.98, ac: 0.7 }, ['abc']],
  ['leaves a close call', [a, b], { ab: 0.8 }, ['a', 'b']],
  ['does not chain past a veto', [a, b, c], { ab: 0.999, bc: 0.95, ac: 'veto' }, ['ab', 'c']],
  ['does not chain unlike ends', [a, b, c, d], { ab: 0.99, cd: 0.99, bc: 0.95 }, ['ab', 'cd']],
  ['gives a vague record to neither of two rivals', [a, b, c], { ab: 0.96, bc: 0.95, ac: 'veto' }, ['a', 'b', 'c']],
  [
    'does not chain two listings of one seller',
    [a, b, { ...c, source: a.source }],
    { ab: 0.999, bc: 0.95, ac: 0.8 },
    ['ab', 'c'],
  ],
  [
    'does not chain two rows of one site',
    [row('a', 'x', { price: 5 }), b, row('c', 'x', { price: 5 })],
    { ab: 0.999, bc: 0.95, ac: 0.8 },
    ['ab', 'c'],
  ],
  ['joins copies on one site', [record('a', 'x', { price: 5 }), record('b', 'x', { price: 5 })], { ab: 0.99 }, ['ab']],
  [
    'tells one name at two prices apart',
    [record('a', 'x', { price: 5 }), record('b', 'x', { price: 9 })],
    { ab: 0.99 },
    ['a', 'b'],
  ],
])('the model %s', async (_, records, verdicts, expected) => {
  expect(await clustersOf(records, verdicts)).toEqual(expected);
});

test('people outrank identifiers and the model, also along a chain', async () => {
  const ties = [{ from: 'a', to: 'b' }];
  const withGtins = (...gtins) => [a, b, c].map((plain, i) => ({ ...plain, gtin: gtins[i] }));
  expect(await clustersOf(withGtins('1', '2', '3'), {}, { keptTogether: ties })).toEqual(['ab', 'c']);
  expect(await clustersOf(withGtins('1', '1', '1'), { ab: 0.99, bc: 0.99 }, { keptApart: ties })).toEqual(['ac', 'b']);
});

test('order changes nothing, and no chain joins two GTINs', async () => {
  const code = fc.option(fc.constantFrom('1111', '2222', '3333'), { nil: undefined });
  const fields = fc.record({ site: fc.constantFrom('x', 'y', 'z', 'w'), gtin: code, sku: code, mpn: code });
  const verdict = fc.dictionary(
    fc.constantFrom('ab', 'ac', 'ad', 'bc', 'bd', 'ce', 'de'),
    fc.constantFrom<any>(0.5, 0.95, 0.999, 'veto'),
  );
  const property = fc.property(fc.array(fields, { maxLength: 12 }), verdict, async (rows, verdicts) => {
    const records = rows.map(({ site, ...codes }, index) =>
      record(String.fromCharCode(97 + index), site, { brand: 'Acme', ...codes }),
    );
    const reversed = Object.fromEntries(Object.entries(verdicts).toReversed());
    expect(await clustersOf(records.toReversed(), reversed)).toEqual(await clustersOf(records, verdicts));
    for (const { records: members, links } of (await cluster(records, verdicts)).clusters) {
      expect(new Set(members.flatMap(({ gtin }: any) => gtin ?? [])).size).toBeLessThan(2);
      expect(links).toHaveLength(members.length - 1);
    }
  });
  await fc.assert(property, { seed: 1 });
});
