import { describe, expect, test } from 'vitest';
import { countsOf, product, searchOver } from './catalogue.js';

describe('text', () => {
  const { names, find } = searchOver([
    product('Kettle KT-X4410B', { description: 'Für Café und Küche' }),
    product('Kettle KT-X4411B'),
    product('Toaster', { description: 'Matches the kettle', codes: ['TS-99'] }),
  ]);

  test.each([
    'x4410',
    'x-4410',
    '4410',
    'kettel 4410b',
    'ktx4410b',
    'KT-X4410B',
    'kettle "x4410*/',
    'CAFE kuche',
    'ketle x4410',
  ])('finds %s', (query) => {
    expect(names({ query })).toEqual(['Kettle KT-X4410B']);
  });

  test('ranks names above descriptions, and searches codes', () => {
    expect(names({ query: 'kettle' }).at(-1)).toBe('Toaster');
    expect(names({ query: 'ts99' })).toEqual(['Toaster']);
  });

  test('allows no typo in a model number, and takes signs alone for no query', () => {
    expect([names({ query: 'x4412b' }).length, names({ query: ' * ' }).length]).toEqual([0, 3]);
  });

  test('highlights by offset', () => {
    expect(find({ query: 'cafe x4410' }).edges[0].highlights()).toEqual([
      { field: 'name', start: 10, end: 16 },
      { field: 'description', start: 4, end: 8 },
    ]);
  });
});

describe('attributes', () => {
  const { names, facet, find } = searchOver([
    product('A', {
      specs: [
        ['Material', 'Steel'],
        ['Weight', '1.5 kg'],
      ],
      category: ['Garden', 'Pumps'],
    }),
    product('B', {
      specs: [
        ['Material', 'STEEL'],
        ['Gewicht', '1500 g'],
      ],
      category: ['Garden', 'Hoses'],
    }),
    product('C', {
      specs: [
        ['Material', 'Brass'],
        ['Weight', '3-5 kg'],
      ],
      category: ['Kitchen'],
    }),
    product('D'),
  ]);

  test('spellings and units come together', () => {
    expect(countsOf(facet('material'))).toEqual({ Steel: 2, Brass: 1 });
    expect(facet('Gewicht')).toMatchObject({
      key: 'Gewicht',
      range: { min: 1.5, max: 5, unit: 'kg' },
      distinctCount: 2,
    });
    expect(names({ filters: [{ key: 'weight', values: ['1500 g'] }] })).toEqual(['A', 'B']);
  });

  test('a range counts in each bucket that it touches', () => {
    expect(facet('weight').range.buckets.map(({ count }) => count)).toEqual([2, 0, 0, 0, 1, 1, 1, 1, 1, 1]);
  });

  test('a facet ignores its own filter, and no other', () => {
    const filters = [{ key: 'material', values: ['steel', 'Gold'] }];
    expect(facet('material', { filters }).values.map(({ label, count, selected }) => [label, count, selected])).toEqual(
      [
        ['Steel', 2, true],
        ['Brass', 1, false],
        ['Gold', 0, true],
      ],
    );
    expect(facet('weight', { filters }).range.max).toBe(1.5);
    expect(facet('weight', { filters: [{ key: 'weight', max: 2 }] }).range.max).toBe(5);
  });

  test('bounds take any unit of the same kind, and match a range that overlaps them', () => {
    expect(names({ filters: [{ key: 'weight', min: 4000, max: 4500, unit: 'g' }] })).toEqual(['C']);
    expect(() => names({ filters: [{ key: 'weight', min: 1, unit: 'cm' }] })).toThrow('"weight" is in kg');
  });

  test('a category matches all below it', () => {
    expect(names({ filters: [{ key: 'category', values: ['garden'], exclude: ['Garden>Hoses'] }] })).toEqual(['A']);
    expect(facet('category').values[0]).toMatchObject({ value: 'Garden', count: 2 });
  });

  test('suggests the facets that tell results apart', () => {
    expect(
      find({})
        .facets()
        .map(({ key }) => key),
    ).toEqual(['category', 'material', 'weight']);
  });

  test('what lacks the value sorts last, either way', () => {
    expect(names({ sort: { key: 'weight', descending: true } })).toEqual(['C', 'A', 'B', 'D']);
  });
});

test('suggests no facet of long texts, nor one that only sets a few results apart', () => {
  const ports = (count) => `${count} serial ports; ${'one port for a camera; '.repeat(3)}`;
  const specsOf = (at) => [
    ['Colour', at % 2 ? 'Red' : 'Blue'],
    ['Connectivity', ports(at % 2 ? 'Two' : 'Four')],
    ...(at < 2 ? [['Finish', at ? 'Matt' : 'Gloss']] : []),
  ];
  const { find } = searchOver(Array.from({ length: 8 }, (_, at) => product(`Board ${at}`, { specs: specsOf(at) })));
  const facets = find({}).facets();
  expect(facets.map(({ key }) => key)).toEqual(['colour']);
});

describe('offers', () => {
  const inEuros = (price, fields = {}) => ({ price, currency: 'EUR', ...fields });
  const { names, facet } = searchOver([
    product('Split', {
      offers: [
        inEuros(40, { availability: 'OUT_OF_STOCK' }),
        inEuros(60, { companyId: 'company_b', availability: 'IN_STOCK' }),
      ],
    }),
    product('Whole', {
      offers: [inEuros(45, { availability: 'IN_STOCK' }), inEuros(46, { availability: 'IN_STOCK' })],
    }),
    product('Pounds', { offers: [{ price: 1, currency: 'GBP' }] }),
    product('Rent', { offers: [inEuros(2, { period: 'MONTH' })] }),
  ]);

  test('filters hold for one offer together, and a product counts once', () => {
    const filters = [
      { key: 'availability', values: ['IN_STOCK'] },
      { key: 'price', max: 50 },
    ];
    expect(names({ filters })).toEqual(['Whole']);
    expect(countsOf(facet('availability', { filters }))).toEqual({ 'In stock': 1, 'Out of stock': 1 });
    expect(names({ filters: [{ key: 'company', values: ['shop B'] }] })).toEqual(['Split']);
  });

  test('other currencies and rents are never compared as bare numbers', () => {
    expect(names({ sort: { key: 'price', descending: false } })).toEqual(['Split', 'Whole', 'Pounds', 'Rent']);
    expect(names({ currency: 'gbp', filters: [{ key: 'price', max: 50 }] })).toEqual(['Pounds']);
    expect(names({ filters: [{ key: 'price', max: 50, unit: 'EUR/MONTH' }] })).toEqual(['Rent']);
    expect(names({ currency: 'USD', filters: [{ key: 'price', max: 50 }] })).toEqual([]);
    expect(facet('price').range).toMatchObject({ min: 40, max: 60, unit: 'EUR' });
  });
});

test('a cursor keeps its place while products come and go', () => {
  const { find, names, catalogue } = searchOver(['B', 'C', 'D', 'E'].map((name) => product(name)));
  const after = find({ first: 2 }).pageInfo.endCursor;
  expect(names({ offset: 3 })).toEqual(['E']);
  catalogue.apply({ products: [product('A'), product('D', { offers: [] })], companies: [], removedIds: ['product_C'] });
  expect(names({ after })).toEqual(['E']);
});

test('typos are counted by the length of the word, and rank below whole words and prefixes', () => {
  const { names } = searchOver(['Grill', 'Drills', 'Drill', 'Compressor', 'Lamp'].map((name) => product(name)));
  expect(names({ query: 'drill' })).toEqual(['Drill', 'Drills', 'Grill']);
  expect(['kompresor', 'kompresur', 'lamb'].map((query) => names({ query }))).toEqual([['Compressor'], [], []]);
});

test('a rare word weighs more than a common one', () => {
  const { names } = searchOver([
    product('A garden', { description: 'pump' }),
    product('B pump', { description: 'garden' }),
    ...['C', 'D', 'E'].map((name) => product(`${name} garden`)),
  ]);
  expect(names({ query: 'garden pump' })).toEqual(['B pump', 'A garden']);
});

test('a cursor by relevance keeps its place when scores drift', () => {
  const { find, names, catalogue } = searchOver(['Pump', 'Pump B', 'Pump C c'].map((name) => product(name)));
  const after = find({ query: 'pump', first: 1 }).pageInfo.endCursor;
  catalogue.apply({ products: ['Hose', 'Rake', 'Saw'].map((name) => product(name)), companies: [], removedIds: [] });
  expect(names({ query: 'pump', after })).toEqual(['Pump B', 'Pump C c']);
});

describe('many products', () => {
  const numbers = Array.from({ length: 600 }, (_, index) => (index * 7) % 600);
  const nameOf = (number) => `Жук ${String(number).padStart(3, '0')}`;
  const { names, facet, catalogue } = searchOver(
    numbers.map((number) =>
      product(nameOf(number), { brand: `Brand ${number % 200}`, offers: [{ price: number >> 2, currency: 'EUR' }] }),
    ),
  );

  test.each([0, 150, 401, 598, 600])('are paged from offset %i, also among equals', (offset) => {
    const expected = numbers.map(nameOf).toSorted();
    for (const key of ['price', 'name', 'recency']) {
      expect(names({ sort: { key, descending: false }, offset, first: 5 })).toEqual(expected.slice(offset, offset + 5));
    }
  });

  test('have the values of a facet searched', () => {
    const { find } = searchOver(numbers.map((number) => product(nameOf(number), { brand: `Brand ${number % 200}` })));
    const [found] = find({ facets: [{ key: 'brand', first: 2, query: 'ND 19' }] }).facets();
    expect([found.distinctCount, countsOf(found)]).toEqual([11, { 'Brand 19': 3, 'Brand 190': 3 }]);
    expect(facet('brand').distinctCount).toBe(200);
  });

  test('are counted rightly as a key gains hundreds of values', () => {
    const grown = searchOver([]);
    for (const number of numbers.slice(0, 300)) {
      const brand = `Brand ${number}`;
      grown.catalogue.apply({ products: [product(nameOf(number), { brand })], companies: [], removedIds: [] });
      expect(
        countsOf(grown.facet('brand', { query: nameOf(number), filters: [{ key: 'brand', values: [brand] }] }))[brand],
      ).toBe(1);
    }
  });

  test('are filtered exactly by bounds that lie between close prices', () => {
    const prices = numbers.map((number) => 1000 + number / 100);
    const { find } = searchOver(prices.map((price) => product(String(price), { offers: [{ price }] })));
    for (const [min, max] of [
      [1000.01, 1000.01],
      [1000.5, 1005.87],
      [1002.345, 1002.405],
      [-1, 1e300],
    ]) {
      const within = prices.filter((price) => min <= price && price <= max);
      expect(find({ filters: [{ key: 'price', min, max }] }).totalCount).toBe(within.length);
    }
  });

  test('take no more rows however often they change', () => {
    const products = catalogue.collection('PRODUCT');
    const all = [...products.rowsById.values()].map((row) => products.entities.get(row));
    for (const changed of [all, all, all].flat())
      catalogue.apply({ products: [changed], companies: [], removedIds: [] });
    expect(catalogue.collection('PRODUCT').rows.count).toBeLessThan(1.2 * 600);
    expect(names({ first: 1000 })).toHaveLength(600);
  });
});
