import { expect, test } from 'vitest';
import { applyCorrections } from '../../src/corrections/apply.js';
import { checkValue } from '../../src/corrections/check-value.js';
import { goldLineOf } from '../../src/corrections/labels.js';

const said = (field, value?) => ({
  id: field,
  pageId: 'page_1',
  url: 'https://shop.example/1',
  createdAt: 0,
  ...checkValue(field, value),
});

test.each([
  ['kind', 'LISTING', 'listing'],
  ['name', ' Steel\u00a0\r\n Kettle\t', 'Steel Kettle'],
  ['description', 'One.\r\n\r\nTwo.', 'One.\nTwo.'],
  ['price', ' 12.50 ', '12.5'],
  ['currency', 'eur', 'EUR'],
  ['availability', 'in_stock', 'IN_STOCK'],
  ['gtin', '4006381-333931', '4006381333931'],
  ['brand', '  ', undefined],
])('%s %j is stored as %j', (field, given, stored) => {
  expect(checkValue(field, given).value).toBe(stored);
});

test.each([
  ['__proto__', 'x', /field must be one of/],
  ['specs.', 'x', /field must be one of/],
  ['kind', undefined, /must be given/],
  ['name', 'x'.repeat(251), /at most 250/],
  ['price', '1,299', /amount such as/],
  ['price', '-1', /amount such as/],
  ['gtin', '4006381333932', /check digit/],
])('%s %j is refused', (field, value, message) => {
  expect(() => checkValue(field, value)).toThrow(message);
});

test('a correction replaces or removes a value, with its evidence and its variants’ copies', () => {
  const evidence = ['price', 'brand', 'specs.weight'].map((field) => ({
    field,
    method: 'markup',
    text: '',
    confidence: 0.5,
  }));
  const specs = [{ label: 'Gewicht', text: '9 kg', key: 'weight', number: 9, unit: 'kg' }];
  const record = {
    name: 'Kettle',
    domain: 'products',
    price: 5,
    brand: 'Sale',
    variants: [{ price: 5 }, { price: 60 }],
    specs,
    evidence,
  };
  expect(applyCorrections(record, [said('price', '50'), said('brand'), said('specs.weight', '900 g')])).toEqual({
    name: 'Kettle',
    domain: 'products',
    price: 50,
    variants: [{}, { price: 60 }],
    specs: [{ label: 'Gewicht', text: '900 g', key: 'weight', number: 0.9, unit: 'kg' }],
    evidence: [
      { field: 'price', method: 'correction', text: '50', confidence: 1 },
      { field: 'specs.weight', method: 'correction', text: '900 g', confidence: 1 },
    ],
  });
});

test('a label holds only what a person said', () => {
  const page = { id: 'page_1', url: 'https://shop.example/1' };
  expect(goldLineOf([said('kind', 'other'), said('name', 'Kettle')])).toEqual({ ...page, kind: 'other' });
  expect(goldLineOf([said('price'), said('availability', 'OUT_OF_STOCK'), said('specs.Capacity', '1.7 l')])).toEqual({
    ...page,
    kind: 'product',
    product: { availability: 'OutOfStock', specs: { Capacity: '1.7 l' } },
    scored: ['price', 'availability'],
  });
});
