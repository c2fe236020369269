import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blockingKeys, MOST_KEYS } from '../../../src/resolve/match/blocking.js';
import { judgePairs } from '../../../src/resolve/match/judge.js';
import { profileOf } from '../../../src/resolve/match/profile.js';
import { judge, shareKey } from './judge.js';

const GTIN = '4006381333931';

describe('one product', () => {
  test.each([
    ['Tonal WH-900XM4 Wireless Headphones Black', 'Tonal WH900XM4 Kabelloser Kopfhörer, Schwarz'],
    ['Acme Pump KT-X4410B', 'ACME KTX4410B pump'],
    ['Borg DHP482Z Combi Drill 18V', 'Borg DHP 482 Z Perceuse à percussion 18 V'],
    ['Acme Olive Oil Extra Virgin 1 l', 'Acme Extra Virgin Olive Oil 1000 ml'],
    ['Acme Weizenmehl Type 405 1.500 g', 'Acme Weizenmehl Type 405 1,5 kg'],
    ['Acme Nova 15 Phone 128GB Black', 'Nova 15 Phone (128 GB) - Black'],
    ['Дрель Borg HP1630 710 Вт', 'Borg HP1630 дрель ударная'],
    ['Acme 32" LCD TV 32AV502', 'Acme 32AV502 31.5&quot; LCD TV'],
  ])('%s is %s', async (a, b) => {
    expect(await judge(a, b)).toMatchObject({ merge: true });
    expect(shareKey(a, b)).toBe(true);
  });

  test.each([
    ['GTIN', { gtin: GTIN }, { gtin: `0${GTIN}` }],
    ['brand and part number', { brand: 'Borg GmbH', mpn: '0601868109' }, { brand: 'BORG', mpn: '0 601 868 109' }],
    ['SKU at one seller', { source: 'Shop', sku: 'KM-12' }, { source: 'shop', sku: 'km12' }],
  ])('is known by its %s in any language', async (identifier, a, b) => {
    const { score, merge, reasons } = await judge({ name: 'Kaffeemaschine', ...a }, { name: 'Drip brewer', ...b });
    expect({ merge, isLikely: score > 0.5 }).toEqual({ merge: true, isLikely: true });
    expect(reasons[0]).toContain(`the same ${identifier}`);
  });

  test.each([
    ['a GTIN with a wrong check digit', { gtin: '4006381333932' }, { gtin: '4006381333932' }],
    ['a placeholder', { brand: 'Borg', mpn: 'does not apply' }, { brand: 'Borg', mpn: 'does not apply' }],
    ['one SKU at two sellers', { source: 'A', sku: '1001' }, { source: 'B', sku: '1001' }],
  ])('is not known by %s', async (_, a, b) => {
    expect(await judge({ name: 'Kettle', ...a }, { name: 'Toaster', ...b })).toMatchObject({ merge: false });
  });
});

describe('a conflict vetoes a merge', () => {
  const phone = (more) => ({ name: 'Acme Nova Z30 Phone', ...more });

  test.each([
    ['model', 'Tonal WH-900XM4 Headphones', 'Tonal WH-900XM5 Headphones', 'WH900XM4 and WH900XM5'],
    ['model', 'Pump KT-X4410B', 'Pump KT-X4410S', 'KTX4410B and KTX4410S'],
    ['model', 'Acme Camcorder HF10', 'Acme Camcorder HF100', 'HF10 and HF100'],
    ['model', 'Acme Nova 15 128GB', 'Acme Nova 14 128GB', '“nova 15” and “nova 14”'],
    ['model', 'Acme BOARD 5A', 'Acme BOARD 5B', '“5a” and “5b”'],
    ['model', phone({ mpn: 'PH-100' }), phone({ mpn: '77412' }), 'PH100 and 77412'],
    ['quantity', 'Acme Soft Cream 200ml', 'Acme Soft Cream 0.3 l', '200 ml and 0.3 l'],
    ['quantity', 'Acme Flour 1,5 kg', 'Acme Flour 15 kg', '1.5 kg and 15 kg'],
    ['quantity', 'Acme Book 16GB RAM 256GB', 'Acme Book 16GB RAM 512GB', '256 GB and 512 GB'],
    ['quantity', phone({ attributes: { storage: '64 GB' } }), phone({ attributes: { Speicher: '128 GB' } }), '64 GB'],
    ['pack', 'Acme AA Batteries 4-pack', 'Acme AA Batteries pack of 12', '4 and 12'],
    ['pack', 'Acme Cola 6 x 330ml', 'Acme Cola 24x330ml', '6 and 24'],
    ['pack', phone({ attributes: { 'Pack size': 2 } }), phone({ attributes: { 'Pack size': 3 } }), '2 and 3'],
    ['sku', phone({ source: 'A', sku: 'P-1' }), phone({ source: 'A', sku: 'P-2' }), 'P1 and P2'],
    ['gtin', phone({ gtin: GTIN }), phone({ gtin: '5012345678900' }), `${GTIN} and 5012345678900`],
    ['quantity', { name: 'Acme Stick 32GB', gtin: GTIN }, { name: 'Acme Stick 64GB', gtin: GTIN }, '32 GB and 64 GB'],
  ])('%s: %j and %j', async (veto, a, b, values) => {
    const verdict = await judge(a, b);
    expect(verdict).toMatchObject({ merge: false, veto });
    expect(verdict.reasons[0]).toContain(values);
  });

  test('but not where a shop has put its own letters for the colour', async () => {
    expect((await judge('Tonal Black Receiver RXV663BK', 'Tonal Receiver RXV663BL')).veto).toBeUndefined();
    expect((await judge('Tonal Black Receiver RXV663BK', 'Tonal Blue Receiver RXV663BL')).veto).toBe('model');
  });

  test('and leaves the score as it is', async () => {
    const { score } = await judge(phone({ source: 'A' }), phone({ source: 'A' }));
    expect(score).toBeGreaterThan(0.8);
    expect(await judge(phone({ source: 'A', sku: '1' }), phone({ source: 'A', sku: '2' }))).toMatchObject({ score });
  });
});

describe('a doubt leaves a pair to a person', () => {
  const reel = (more) => ({ name: 'Steel Garden Hose Reel Cart', ...more });

  test.each([
    ['Acme Nova 15 128GB Black', 'Acme Nova 15 Pro 128GB Black'],
    ['Acme BOARD 5B', 'Acme BOARD 5B+'],
    ['Tonal WH-900XM4', 'Tonal WH-900XM4 Case'],
    ['Acme 25W PoE HAT', 'Acme 25W PoE HAT for X4'],
    ['Cladding 2 Channels thick', 'Cladding 2 Channels thick AL'],
    ['Acme Camera X100', 'Acme Camera X100S'],
    ['Acme Cola Zero Sugar 330ml', 'Acme Cola Zero Sugar 24x330ml'],
    ['Acme Candle Large Jar Vanilla Cupcake', 'Acme Candle Large Jar Wild Cherry'],
    ['Nickel shims', 'Nickel shims'],
    [reel({ brand: 'Acme' }), reel({ brand: 'Borg' })],
    [reel({ attributes: { length: '20 m' } }), reel({ attributes: { length: '30 m' } })],
    [reel({ source: 'A', price: 40 }), reel({ source: 'A', price: 55 })],
  ])('%j and %j', async (a, b) => {
    const { merge, veto } = await judge(a, b);
    expect({ merge, veto }).toEqual({ merge: false, veto: undefined });
  });
});

test('the reasons say what is shared and what is not, in the order given', async () => {
  const kettle = { name: 'Boilwell Aurora BK-7040 Kettle', price: 40, currency: 'EUR' };
  const { reasons } = await judge(
    { name: 'Boilwell BK7040 Kettle, cordless and quiet', price: 36, currency: 'GBP' },
    kettle,
  );
  expect(reasons).toEqual([
    'Both give the code BK7040.',
    'Both names have “boilwell” and “kettle”.',
    'Only the first has “cordless”, “and” and “quiet”.',
    'Only the second has “aurora”.',
    'The prices are close: 36 GBP and 40 EUR.',
  ]);
});

test('a judgement is symmetric, and the same alone as among others', async () => {
  const words = [
    'Acme',
    'pump',
    'KT-X44',
    'KTX44B',
    '5',
    '5A',
    '2 kg',
    '2000g',
    'black',
    '3-pack',
    'for',
    '-',
    '水',
    '__proto__',
  ];
  const text = fc
    .array(fc.oneof(fc.constantFrom(...words), fc.string({ unit: 'grapheme', maxLength: 4 })), { maxLength: 6 })
    .map((parts) => parts.join(' '));
  const fields = {
    name: text,
    description: text,
    brand: text,
    mpn: text,
    price: fc.nat(50),
    source: fc.constantFrom('a', 'b'),
  };
  const profile = fc.record(fields, { requiredKeys: ['name'] }).map(profileOf);
  await fc.assert(
    fc.property(profile, profile, async (a, b) => {
      const [alone] = await judgePairs([[a, b]]);
      const [, reversed] = await judgePairs([
        [a, a],
        [b, a],
      ]);
      expect(reversed).toEqual({ ...alone, score: expect.closeTo(alone.score, 5) });
      expect(alone.score >= 0 && alone.score <= 1).toBe(true);
      expect(blockingKeys(a).length).toBeLessThanOrEqual(MOST_KEYS);
    }),
    { seed: 6, numRuns: 500 },
  );
});

test('only the start of a huge text is read', () => {
  const record = (times) => ({
    name: 'Pump 1.5-2x<a '.repeat(times),
    description: '9'.repeat(20 * times),
    brand: 'b '.repeat(times),
  });
  expect(profileOf(record(100_000))).toEqual(profileOf(record(100)));
});
