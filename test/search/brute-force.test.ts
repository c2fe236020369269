import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareText } from '../../src/collections.js';
import { product, searchOver } from './catalogue.js';

const COMPANIES = ['company_a', 'company_b'];
const COLOURS = ['Red', 'Green', 'Blue'];
const PATHS = [[], ['Garden'], ['Garden', 'Taps'], ['Garden', 'Hoses'], ['Kitchen']];
const WORDS = ['pump', 'pumpkin', 'kettle', 'rake'];
const maybe = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const one = (values) => fc.constantFrom(...values);

const offer = fc.record({
  companyId: one(COMPANIES),
  price: maybe(
    fc.nat(400).map((number) => number / 4),
    8,
  ),
  currency: one(['EUR', 'EUR', 'GBP']),
  availability: maybe(one(['IN_STOCK', 'OUT_OF_STOCK']), 4),
});
const item = fc.record({
  words: fc.subarray(WORDS, { minLength: 1 }),
  colours: fc.subarray(COLOURS),
  weights: fc.uniqueArray(fc.integer({ min: 1, max: 30 }), { maxLength: 2 }),
  category: one(PATHS),
  // Some have so many offers that they span several words of a bitmap, and keys become sparse.
  offers: fc.oneof(
    { arbitrary: fc.array(offer, { minLength: 1, maxLength: 3 }), weight: 9 },
    { arbitrary: fc.array(offer, { minLength: 30, maxLength: 90 }), weight: 1 },
  ),
});
const step = fc.record({
  kind: one(['insert', 'insert', 'insert', 'update', 'merge', 'split', 'remove', 'sell out']),
  item,
  picks: fc.tuple(fc.nat(), fc.nat()),
});
const bounds = (most) => fc.tuple(fc.nat(most), fc.nat(most)).map((pair) => pair.toSorted((a, b) => a - b));
const question = fc.record({
  query: maybe(one(['pum', 'kettle', 'rake pumpki'])),
  colour: maybe(fc.subarray(COLOURS, { minLength: 1 })),
  category: maybe(one([['Garden'], ['Garden > Taps', 'Kitchen']])),
  company: maybe(fc.subarray(COMPANIES, { minLength: 1 })),
  availability: maybe(one([['IN_STOCK']])),
  isExcluding: fc.boolean(),
  price: maybe(bounds(100)),
  weight: maybe(bounds(30)),
  sort: fc.record({ key: one(['name', 'price', 'weight', 'colour', 'recency']), descending: fc.boolean() }),
  offset: fc.nat(6),
});

/** Changes the items as the resolver would, and gives what it would publish. */
function take({ kind, item: fresh, picks }, items: Map<string, any>, newId) {
  const [a, b] = picks.map((pick) => [...items.keys()][pick % items.size]);
  const [first, second] = [items.get(a), items.get(b)];
  const both = (field) => [...new Set([...first[field], ...second[field]])];
  const outcomes = {
    insert: () => ({ [newId]: fresh }),
    update: () => ({ [a]: fresh }),
    merge: () => ({ [b]: null, [a]: { ...first, colours: both('colours'), offers: both('offers') } }),
    split: () => ({
      [a]: { ...first, offers: first.offers.slice(1) },
      [newId]: { ...fresh, offers: first.offers.slice(0, 1) },
    }),
    remove: () => ({ [a]: null }),
    'sell out': () => ({ [a]: { ...first, offers: [] } }),
  };
  const changes = { products: [], companies: [], removedIds: [] };
  for (const [id, after] of Object.entries<any>(outcomes[first ? kind : 'insert']())) {
    if (!after) {
      items.delete(id);
      changes.removedIds.push(id);
      continue;
    }
    const { words, colours, weights, category, offers } = after;
    const specs = [
      ...colours.map((colour) => ['Colour', colour]),
      ...weights.map((kilos) => ['Weight', `${kilos} kg`]),
    ];
    const known = { id, category, offers, firstSeen: weights.length };
    items.set(id, { ...after, ...known, name: words.join(' ') });
    changes.products.push(product(words.join(' '), { ...known, specs }));
  }
  return changes;
}

const VALUES = {
  name: ({ name }) => [name],
  recency: ({ firstSeen }) => [firstSeen],
  colour: ({ colours }) => colours,
  category: ({ category }) => category.map((_, depth) => category.slice(0, depth + 1).join(' > ')),
  weight: ({ weights }) => weights,
  company: (_, { companyId }) => [companyId],
  availability: (_, { availability }) => (availability ? [availability] : []),
  price: (_, { price, currency }) => (price !== undefined && currency === 'EUR' ? [price] : []),
};

function filtersOf(asked) {
  const chosen = ['colour', 'category', 'company', 'availability'].filter((key) => asked[key]);
  const bounded = ['price', 'weight'].filter((key) => asked[key]);
  return [
    ...chosen.map((key, index) => ({ key, [asked.isExcluding && index === 0 ? 'exclude' : 'values']: asked[key] })),
    ...bounded.map((key) => ({ key, min: asked[key][0], max: asked[key][1] })),
  ];
}

/** Each item that passes, with its values of a key in the offers that pass. */
function bruteForce(items, query, filters, key) {
  const holds = ({ values, exclude, min, max }, own) =>
    own.some((value) => (values ?? exclude)?.includes(value) ?? (min <= value && value <= max)) !== Boolean(exclude);
  return items
    .filter(({ words }) => (query?.split(' ') ?? []).every((start) => words.some((word) => word.startsWith(start))))
    .flatMap((found) => {
      const offers = found.offers.filter((own) => filters.every((it) => holds(it, VALUES[it.key](found, own))));
      return offers.length > 0
        ? { ...found, values: [...new Set(offers.flatMap((own) => VALUES[key](found, own)))] }
        : [];
    });
}

function inOrder(hits, descending) {
  const lowest = ({ values }) => values.toSorted(compareText)[0];
  return hits.toSorted(
    (a, b) =>
      Number(lowest(a) === undefined) - Number(lowest(b) === undefined) ||
      (descending ? -1 : 1) * compareText(lowest(a), lowest(b)) ||
      compareText(a.name, b.name) ||
      compareText(a.id, b.id),
  );
}

function check(find, items, asked) {
  const [{ query, sort, offset }, filters] = [asked, filtersOf(asked)];
  const request = { query, filters, sort, currency: 'EUR', first: 3 };
  const idsIn = ({ edges }) => edges.map(({ node }) => node.id);
  const ids = inOrder(bruteForce(items, query, filters, sort.key), sort.descending).map(({ id }) => id);
  const keys = ['colour', 'category', 'company', 'availability', 'price', 'weight'];
  let page = find({ ...request, facets: keys.map((key) => ({ key, first: 10 })) });
  expect(page.totalCount).toBe(ids.length);
  // Another search comes between the hits and their facets, as nested fields can.
  expect(idsIn(find({ ...request, offset }))).toEqual(ids.slice(offset, offset + 3));

  for (const { key, values, range } of page.facets()) {
    const others = filters.filter((filter) => filter.key !== key);
    const found = bruteForce(items, query, others, key);
    const all = found.flatMap((hit) => hit.values);
    const countOf = (fits) => found.filter((hit) => hit.values.some(fits)).length;
    const { min = Infinity, max = -Infinity, buckets = [] } = range ?? {};
    const isIn = (bucket) => (value) => bucket.min <= value && (value < bucket.max || bucket.max === max);
    const [counted, expected] = ['price', 'weight'].includes(key)
      ? [
          [min, max, ...buckets.map(({ count }) => count)],
          [Math.min(...all), Math.max(...all), ...buckets.map((bucket) => countOf(isIn(bucket)))],
        ]
      : [
          Object.fromEntries(values.filter(({ count }) => count > 0).map(({ value, count }) => [value, count])),
          Object.fromEntries(all.map((value) => [value, countOf((own) => own === value)])),
        ];
    expect(counted).toEqual(expected);
  }

  const paged = idsIn(page);
  while (page.pageInfo.hasNextPage) {
    page = find({ ...request, after: page.pageInfo.endCursor });
    paged.push(...idsIn(page));
  }
  expect(paged).toEqual(ids);
}

test('hits, totals and counts agree with a brute-force answer, through inserts, merges, splits and removals', async () => {
  const history = fc.array(fc.tuple(step, question), { maxLength: 60, size: 'max' });
  const property = fc.property(history, (steps) => {
    const { catalogue, find } = searchOver([]);
    const items = new Map();
    for (const [index, [change, asked]] of steps.entries()) {
      catalogue.apply(take(change, items, `product_${index}`));
      check(find, [...items.values()], asked);
    }
    const sellers = COMPANIES.filter((id) =>
      [...items.values()].some(
        ({ category, offers }) => category[0] === 'Kitchen' && offers.some(({ companyId }) => companyId === id),
      ),
    );
    const found = find({ type: 'COMPANY', filters: [{ key: 'category', values: ['Kitchen'] }] });
    expect(found.edges.map(({ node }) => node.id)).toEqual(sellers);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
