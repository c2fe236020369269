import { expect, test } from 'vitest';
import { offerRecorder } from '../../src/offers/offer-records.js';
import { readOffers } from '../../src/offers/read-offers.js';

const read = (text) => [...readOffers(text)].map((row) => ('value' in row ? row.value : `${row.line}: ${row.problem}`));

const OFFERS = [
  { id: '007', name: 'Pump, 1" outlet', price: 1299, currency: 'EUR', attributes: { Colour: 'Red' } },
  { id: '8', name: 'Hose', price: 12.5, currency: 'EUR' },
];

test.each([
  ['JSON Lines', OFFERS.map((offer) => JSON.stringify(offer)).join('\r\n\r\n')],
  ['an exported product', JSON.stringify({ name: 'Both', offers: OFFERS })],
  ['plain CSV', 'id,name,price,currency,Colour\n007,"Pump, 1"" outlet",1299,EUR,Red\n8,Hose,12.5,eur,'],
  [
    'semicolons under a title',
    'Price list;;\r\n\r\nID;Title;Preis;Colour\r\n="007";Pump, 1" outlet;1.299 €;Red\r\n;;;\r\n8;Hose;12,50 €\r\n',
  ],
  [
    'tabs, and the currency in a heading',
    'Product Name\tid\tPrice (EUR)\tattributes.Colour\rPump, 1" outlet\t\'007\t1,299\tRed\rHose\t8\t12.50\t',
  ],
  [
    "Excel's hint, and attributes as JSON",
    'sep=|\nid|name|price|attributes\n007|Pump, 1" outlet|EUR 1299|{"Colour":"Red"}\n8|Hose|€12.5|',
  ],
])('reads %s', (_, text) => {
  expect(read(text)).toMatchObject(OFFERS);
});

test("the prices' decimal mark settles the numbers of other columns", () => {
  expect(read('name;price;weight;volume\nPump;9,50;1.500 g;1,250 l')).toMatchObject([
    { attributes: { weight: '1500 g', volume: '1.25 l' } },
  ]);
});

test('a bad row names its line and its cause, and costs no other', () => {
  const rows = [
    'name,price,gtin',
    '"Two\r\nlines",1',
    ',2',
    'Pump,cheap',
    'Pump,"1,299"',
    'Pump,3,4.00638E+12',
    'Pump, large,3,,x',
    '"Unclosed,3',
    'Last,4',
  ];
  expect(read(rows.join('\r\n'))).toMatchObject([
    { name: 'Two\nlines' },
    '4: name is empty',
    expect.stringMatching(/^5: price "cheap" is not an amount/),
    expect.stringMatching(/^6: price "1,299" can be read in two ways/),
    expect.stringMatching(/^7: a spreadsheet has rounded the gtin/),
    expect.stringMatching(/^8: it has more cells than the header/),
    '9: a quote is opened and never closed',
    { name: 'Last' },
  ]);
});

test('an unclosed quote does not swallow the rows up to the next quote', () => {
  expect(read('name,price\n"Unclosed,1\nHose,2\n"Pump, red",3')).toMatchObject([
    '2: a quote is opened and never closed',
    { name: 'Hose' },
    { name: 'Pump, red' },
  ]);
});

test('reports bad lines of JSON', () => {
  expect(read(`{"name": \nnull\n{"name": "${'x'.repeat(1e6)}"}\n{"name": "Pump"}`)).toMatchObject([
    expect.stringMatching(/^1: it is not JSON/),
    expect.stringMatching(/^2: the offer is missing/),
    expect.stringMatching(/^3: name is longer/),
    { name: 'Pump' },
  ]);
});

test.each([
  ['colour,price\nred,1', /header has a column "name"/],
  ['[{"name": "Pump"}]', /JSON array/],
  ['PK\u0003\u0004', /Save it as CSV/],
])('refuses a file that holds no offers, %#', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('an offer is known by its source and id, or else by its values and its turn', () => {
  const idsOf = (...offers) => offers.map(offerRecorder()).map(({ id }) => id);
  const pump = { name: 'Pump', source: 'Acme' };
  expect(idsOf({ ...pump, id: '1' })).toEqual(idsOf({ name: 'Hose', source: 'ACME', id: '1' }));
  expect(idsOf({ ...pump, id: '1' })).not.toEqual(idsOf({ ...pump, source: 'Apex', id: '1' }));
  expect(idsOf({ ...pump, price: 1 }, { ...pump, price: 2 })).toEqual(idsOf(pump, pump));
  expect(new Set(idsOf(pump, pump)).size).toBe(2);
});
