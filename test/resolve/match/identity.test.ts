import { expect, test } from 'vitest';
import { judge, shareKey } from './judge.js';

const car = (attributes = {}, more = {}) => ({
  name: '2018 Ford Focus 1.0 Titanium',
  price: 9995,
  currency: 'GBP',
  attributes: {
    make: 'Ford',
    model: 'Focus',
    year: 2018,
    mileage: 41250,
    fuelType: 'petrol',
    transmission: 'manual',
    colour: 'Blue',
    ...attributes,
  },
  ...more,
});

const flat = (attributes = {}, more = {}) => ({
  name: '2 bed flat',
  price: 325000,
  currency: 'GBP',
  attributes: { location: 'Walton Street, Oxford OX2', bedrooms: 2, propertyType: 'flat', ...attributes },
  ...more,
});

test.each([
  ['a car at another dealer, for more', car(), car({ mileage: '41,250 miles' }, { name: 'Focus 5dr', price: 10250 })],
  [
    'a car abroad',
    car(),
    car({ mileage: 66385, mileageUnit: 'km', colour: 'Blau' }, { price: 11500, currency: 'EUR' }),
  ],
  ['a car whose name gives most of it', car(), { name: 'Ford Focus, 2018', attributes: { Mileage: '41250 mi' } }],
  ['a flat at another agent', flat(), flat({ location: 'Walton St, Oxford, OX2' }, { name: 'Bright apartment' })],
])('merges %s', async (_, a, b) => {
  expect(await judge(a, b)).toMatchObject({
    merge: true,
    reasons: expect.arrayContaining([expect.stringMatching(/^They agree in/)]),
  });
  expect(shareKey(a, b)).toBe(true);
});

test.each([
  ['mileage', car(), car({ mileage: 58000 })],
  ['colour', car(), car({ colour: 'Red' })],
  ['location', flat(), flat({ location: 'Cowley Road, Oxford OX2' })],
  ['location', flat({ location: 'Flat 1, 12 Walton Street' }), flat({ location: 'Flat 2, 12 Walton Street' })],
  ['bedrooms', flat(), flat({ bedrooms: 3 })],
])('another %s is another thing', async (attribute, a, b) => {
  const verdict = await judge(a, b);
  expect(verdict).toMatchObject({ score: 0, merge: false, veto: 'attribute' });
  expect(verdict.reasons[0]).toContain(attribute);
});

test.each([
  ['cars of one model and price', car({ mileage: null }), car({ mileage: null })],
  ['cars that have hardly been driven', car({ mileage: 10 }), car({ mileage: 10 })],
  ['cars of nearly one mileage', car(), car({ mileage: 41600 })],
  ['flats of one town and price', flat({ location: 'Oxford' }), flat({ location: 'Oxford' })],
  ['flats of one street', flat(), flat({}, { price: 340000 })],
  ['a sale and a let', flat(), flat({}, { price: 1400 })],
])('does not merge %s', async (_, a, b) => {
  expect(await judge(a, b)).toMatchObject({
    merge: false,
    reasons: expect.arrayContaining([expect.stringContaining('Too little')]),
  });
});

test('a car is never its model in a toy shop', async () => {
  expect(await judge(car(), { name: car().name, domain: 'products' })).toMatchObject({ merge: false, veto: 'domain' });
});
