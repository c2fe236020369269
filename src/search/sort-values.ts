import type { Spelling } from './index/column.js';
import { scratchFloats, scratchIntegers } from './index/arrays.js';
import { leadOf } from './index/collection.js';
import { bitAt } from './index/row-set.js';
import type { Selection } from './selection.js';

export const SORT_KEYS = ['relevance', 'name', 'recency'];

export type SortValue = number | string | null;

/** What the hits are sorted by, in the order of their rows. */
export interface SortValues {
  /** Each hit's value as a number, which is NaN if it has none. Different texts may share one. */
  numbers: Float64Array;
  /** Only where the values are texts. */
  textAt?: (index: number) => SortValue;
}

export function numberOf(value: SortValue): number {
  return typeof value === 'string' ? leadOf(value) : (value ?? Number.NaN);
}

function gather(byRow: Float64Array, rows: Int32Array): Float64Array {
  const numbers = scratchFloats(rows.length);
  for (let at = 0; at < rows.length; at += 1) numbers[at] = byRow[rows[at]!]!;
  return numbers;
}

function lowestPrices({ collection, hits, priced }: Selection): SortValues {
  const [{ amounts }, owners, offers] = [collection.prices, hits.entities.rows, hits.offers.rows];
  const numbers = scratchFloats(owners.length).fill(Number.NaN);
  for (let at = 0, hit = 0; at < offers.length; at += 1) {
    const row = offers[at]!;
    if (!bitAt(priced.words, row)) continue;
    while (owners[hit]! < row) hit += 1;
    if (!(numbers[hit]! <= amounts[row]!)) numbers[hit] = amounts[row]!;
  }
  return { numbers };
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
  const [cells, owners, { rows }] = [column.byRow(collection.rows.count), hits.entities.rows, hits.rowsFor(key)];
  const lowest = scratchIntegers(owners.length).fill(0);
  for (let at = 0, hit = 0; at < rows.length; at += 1) {
    while (owners[hit]! < rows[at]!) hit += 1;
    const cell = cells[rows[at]!]!;
    if (lowest[hit] === 0 || isLower(ofCells[cell]!, ofCells[lowest[hit]!]!)) lowest[hit] = cell;
  }
  const numbers = gather(Float64Array.from(ofCells, numberOf), lowest);
  return { numbers, textAt: unit === undefined ? (index) => ofCells[lowest[index]!]! : undefined };
}

/** A product stands where its lowest value does, as its price is shown. */
export function sortValuesOf(key: string, selection: Selection): SortValues {
  const { collection, match } = selection;
  const { rows } = selection.hits.entities;
  if (key === 'relevance' && match) return { numbers: match.scoresOf(rows) };
  if (key === 'relevance' || key === 'name') {
    return { numbers: gather(collection.nameLeads, rows), textAt: (index) => collection.sortNames[rows[index]!]! };
  }
  if (key === 'recency') return { numbers: gather(collection.firstSeen, rows) };
  return key === 'price' ? lowestPrices(selection) : lowestTerms(key, selection);
}
