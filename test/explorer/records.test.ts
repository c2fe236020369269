import { expect, test } from 'vitest';
import { offersIn } from '../../web/product/records.js';

const record = (id, url, fields = {}): any => ({ id, url, company: { id: 'shop' }, isRow: false, ...fields });

test('a row is an offer of its own only where it adds a price to its page', () => {
  const records = [
    record('page', 'https://shop.example/kettle/', { price: { amount: 20 } }),
    record('same', 'https://shop.example/kettle', { isRow: true, price: { amount: 20 } }),
    record('unpriced', 'https://shop.example/kettle', { isRow: true }),
    record('cheaper', 'https://shop.example/kettle', { isRow: true, price: { amount: 18 } }),
    record('imported', null),
  ];
  expect(offersIn(records).map(({ id }) => id)).toEqual(['page', 'cheaper', 'imported']);
});
