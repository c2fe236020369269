import { OFFER_KEYS } from './documents.js';
import { bitAt } from './index/bits.js';
import { leadOf } from './index/collection.js';
import type { Spelling } from './index/column.js';
import { scratchFloats, scratchIntegers } from './index/scratch.js';
import type { Selection } from './selection.js';

export const SORT_KEYS = ['relevance', 'name', 'recency'];

/** With fewer hits than one row in so many, it is quicker to read all their prices than to look for the cheapest. */
const FEW_HITS = 2048;

export type SortValue = number | string | null;

/** Hits, with what they are sorted by. */
export interface SortValues {
  rows: Int32Array;
  /** Each hit's value as a number, which is NaN if it has none. Different texts may share one. */
  numbers: Float64Array;
  /** Only where the values are texts. */
  textAt?: (index: number) => SortValue;
}

export function sortNumberOf(value: SortValue): number {
  return typeof value === 'string' ? leadOf(value) : (value ?? Number.NaN);
}

function gather(byRow: Float64Array, rows: Int32Array): Float64Array {
  const numbers = scratchFloats(rows.length);
  for (let at = 0; at < rows.length; at += 1) numbers[at] = byRow[rows[at]!]!;
  return numbers;
}

function lowestPrices({ collection, hits, priced }: Selection): SortValues {
  const [{ amounts }, owners, offers] = [collection.prices, hits.entities.rows, hits.offersIn(priced)];
  const numbers = scratchFloats(owners.length).fill(Number.NaN);
  for (let at = 0, hit = 0; at < offers.length; at += 1) {
    const row = offers[at]!;
    while (owners[hit]! < row) hit += 1;
    if (!(numbers[hit]! <= amounts[row]!)) numbers[hit] = amounts[row]!;
  }
  return { rows: owners, numbers };
}

/** At least the `count` cheapest hits, found by going up the prices. Undefined where that does not pay, or fails. */
export function cheapestHits({ collection, hits, priced, filters }: Selection, count: number): SortValues | undefined {
  const [{ prices, rows }, hitCount] = [collection, hits.entities.count()];
  if (hitCount * FEW_HITS < rows.count || count > Math.min(hitCount, FEW_HITS)) return undefined;
  const from = Math.max(0, ...filters.map(({ key, min }) => (key === 'price' ? (min ?? 0) : 0)));
  const lowest = new Map<number, number>();
  for (const offers of prices.inBands(from, 1, (row) => hits.hasOffer(row) && bitAt(priced.words, row) === 1)) {
    for (const row of offers) {
      lowest.set(rows.ownerOf(row), Math.min(prices.amounts[row]!, lowest.get(rows.ownerOf(row)) ?? Infinity));
    }
    if (lowest.size >= count)
      return { rows: Int32Array.from(lowest.keys()), numbers: Float64Array.from(lowest.values()) };
  }
  return undefined;
}

function lowestTerms(key: string, selection: Selection): SortValues {
  const { collection, hits } = selection;
  const [column, unit] = [collection.column(key), selection.unitOf(key)];
  function comparable({ number, unit: own, value }: Spelling): SortValue {
    if (number === undefined) return unit === undefined ? column.tokens[value]! : null;
    return own === unit ? number : null;
  }
  const isLower = (a: SortValue, b: SortValue): boolean => a !== null && (b === null || a < b);
  const ofCells = column.cells.map((terms) => terms.map(comparable).reduce((a, b) => (isLower(b, a) ? b : a), null));
  const [cells, owners, rows] = [
    column.byRow(collection.rows.count),
    hits.entities.rows,
    OFFER_KEYS.has(key) ? hits.offersIn() : hits.entities.rows,
  ];
  const lowest = scratchIntegers(owners.length).fill(0);
  for (let at = 0, hit = 0; at < rows.length; at += 1) {
    while (owners[hit]! < rows[at]!) hit += 1;
    const cell = cells[rows[at]!]!;
    if (lowest[hit] === 0 || isLower(ofCells[cell]!, ofCells[lowest[hit]!]!)) lowest[hit] = cell;
  }
  const numbers = gather(Float64Array.from(ofCells, sortNumberOf), lowest);
  return { rows: owners, numbers, textAt: unit === undefined ? (index) => ofCells[lowest[index]!]! : undefined };
}

/** A product stands where its lowest value does, as its price is shown. */
export function sortValuesOf(key: string, selection: Selection): SortValues {
  const { collection, match } = selection;
  const { rows } = selection.hits.entities;
  if (key === 'relevance' && match) return { rows, numbers: match.scoresOf(rows) };
  if (key === 'relevance' || key === 'name') {
    return {
      rows,
      numbers: gather(collection.nameLeads, rows),
      textAt: (index) => collection.sortNames[rows[index]!]!,
    };
  }
  if (key === 'recency') return { rows, numbers: gather(collection.firstSeen, rows) };
  return key === 'price' ? lowestPrices(selection) : lowestTerms(key, selection);
}
