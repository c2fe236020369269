import { expect, test } from 'vitest';
import { mergedView } from '../../src/resolve/merged-view.js';
import { toSpec } from '../../src/values/spec.js';
import { record } from './record.js';

const specs = (values) => Object.entries(values).map(([label, text]) => toSpec(label, text as string));
const valuesOf = ({ attributes }) => attributes.map(({ value }) => value);

test('has the lowest current price, in the commonest currency', () => {
  const view = mergedView([
    record('a', 'x', { price: 5, currency: 'GBP' }),
    record('b', 'y', { price: 30, currency: 'EUR', variants: [{ price: 25 }] }),
    record('c', 'z', { price: 28, currency: 'EUR' }),
    record('d', 'w', { price: 1, currency: 'EUR', isGone: true }),
  ]);
  expect(view).toMatchObject({ price: 25, currency: 'EUR' });
});

test('a source has one vote, and the maker outweighs one shop but not two', () => {
  const named = (name, ...sites) => sites.map((site, i) => record(`${name}${i}`, site, { name }));
  expect(mergedView([...named('Loud', 'x', 'x', 'x'), ...named('Agreed', 'y', 'z')]).name).toBe('Agreed');
  expect(mergedView([...named('A', 'x'), ...named('Own', 'maker')], 'maker').name).toBe('Own');
  expect(mergedView([...named('A', 'x', 'y'), ...named('Own', 'maker')], 'maker').name).toBe('A');
});

test('a correction outvotes the sources that agree', () => {
  const evidence = [{ field: 'name', method: 'correction', confidence: 1 }];
  const misread = ['x', 'y', 'z'].map((site) => record(site, site, { name: 'Sale' }));
  expect(mergedView([...misread, record('a', 'w', { name: 'Kettle', evidence })]).name).toBe('Kettle');
});

test('the surer reading wins', () => {
  const read = (id, brand, confidence) => record(id, id, { brand, evidence: [{ field: 'brand', confidence }] });
  expect(mergedView([read('a', 'Sale', 0.4), read('b', 'Acme', 0.95)]).brand).toBe('Acme');
});

test('drops a number that the others contradict, and keeps every variant', () => {
  const view = mergedView([
    record('a', 'x', { specs: specs({ Weight: '1.5 kg', Colour: 'Red' }) }),
    record('b', 'y', { specs: specs({ Gewicht: '1500 g' }), variants: [{ specs: specs({ Weight: '2 kg' }) }] }),
    record('c', 'z', { specs: specs({ Weight: '15 kg', Colour: 'Rot' }) }),
  ]);
  expect(valuesOf(view).toSorted()).toEqual(['1.5 kg', '2 kg', 'Red', 'Rot']);
});

test("a row adds only what its site's page lacks", () => {
  const fields = {
    isRow: true,
    name: 'Pu…',
    price: 9,
    images: ['r.jpg'],
    specs: specs({ Weight: '2 kg', Colour: 'Red' }),
  };
  const rows = [record('a', 'x', fields), record('b', 'x', fields)];
  const view = mergedView([...rows, record('c', 'x', { price: 10, specs: specs({ Weight: '1 kg' }) })]);
  expect(view).toMatchObject({ name: 'Pump', image: 'r.jpg', price: 10, offers: [{ price: 10 }] });
  expect(valuesOf(view).toSorted()).toEqual(['1 kg', 'Red']);
  expect(mergedView([...rows, record('c', 'x')]).offers).toMatchObject([{ price: 9 }]);
});
