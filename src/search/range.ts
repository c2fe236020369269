// The span and histogram of a key's numbers in one unit. An entity counts once in each bucket that it touches.
import type { Term } from './documents.js';
import type { Collection } from './index/collection.js';
import { bitAt } from './index/bits.js';
import type { RowSet } from './index/row-set.js';
import type { Rows } from './index/rows.js';
import type { Subset } from './subset.js';
import type { FacetRange } from './types.js';

const BUCKETS = 10;
/** From one entity in so many rows, passes over bitmaps take less time than reading each one's price. */
const MANY_FROM = 128;

class Histogram {
  readonly #min: number;
  readonly #max: number;
  /** Where each bucket starts, and last a bound that no number reaches. */
  readonly edges: Float64Array;
  readonly #scale: number;
  readonly counts: Int32Array;

  constructor(min: number, max: number) {
    const size = max > min ? BUCKETS : 1;
    // Rounded, so that an edge is 0.3 and not 0.30000000000000004.
    const edgeAt = (index: number): number => Number((min + ((max - min) * index) / size).toPrecision(12));
    this.edges = Float64Array.from({ length: size + 1 }, (_, index) => edgeAt(index));
    [this.edges[0], this.edges[size]] = [min, Infinity];
    [this.#min, this.#max, this.#scale] = [min, max, size / (max - min || 1)];
    this.counts = new Int32Array(size);
  }

  bucketOf(value: number): number {
    let bucket = ((value - this.#min) * this.#scale) | 0;
    while (bucket > 0 && value < this.edges[bucket]!) bucket -= 1;
    while (value >= this.edges[bucket + 1]!) bucket += 1;
    return bucket;
  }

  rangeIn(unit: string | undefined): FacetRange {
    const buckets = [...this.counts].map((count, index) => ({
      min: this.edges[index]!,
      max: Math.min(this.edges[index + 1]!, this.#max),
      count,
    }));
    return { min: this.#min, max: this.#max, unit: unit || undefined, buckets };
  }
}

/** `counts` tells how many entities have each cell. */
export function rangeOfCells(cells: Term[][], counts: Int32Array, unit: string | undefined): FacetRange | undefined {
  function forEachSpan(visit: (low: number, high: number, cell: number) => void): void {
    for (let cell = 0; cell < counts.length; cell += 1) {
      if (counts[cell] === 0) continue;
      for (const { number, upTo, unit: own } of cells[cell]!) {
        if (number !== undefined && own === unit) visit(number, upTo ?? number, cell);
      }
    }
  }
  let [min, max] = [Infinity, -Infinity];
  forEachSpan((low, high) => {
    min = Math.min(min, low);
    max = Math.max(max, high);
  });
  if (min > max) return undefined;
  const histogram = new Histogram(min, max);
  const lastCells = new Int32Array(BUCKETS);
  forEachSpan((low, high, cell) => {
    for (let bucket = histogram.bucketOf(low), last = histogram.bucketOf(high); bucket <= last; bucket += 1) {
      if (lastCells[bucket] !== cell) histogram.counts[bucket]! += counts[cell]!;
      lastCells[bucket] = cell;
    }
  });
  return histogram.rangeIn(unit);
}

function spanOf(amounts: Float64Array, offers: Int32Array): [number, number] {
  let min = Infinity;
  let max = -Infinity;
  for (let at = 0; at < offers.length; at += 1) {
    const amount = amounts[offers[at]!]!;
    if (amount < min) min = amount;
    if (amount > max) max = amount;
  }
  return [min, max];
}

function countPrices(histogram: Histogram, amounts: Float64Array, offers: Int32Array, rows: Rows): void {
  const lastOwners = new Int32Array(BUCKETS).fill(-1);
  for (let at = 0; at < offers.length; at += 1) {
    const bucket = histogram.bucketOf(amounts[offers[at]!]!);
    const owner = rows.ownerOf(offers[at]!);
    if (lastOwners[bucket] !== owner) histogram.counts[bucket]! += 1;
    lastOwners[bucket] = owner;
  }
}

/** Most prices lie in the first bucket. Bitmaps count that, and only the dearer offers are read one by one. */
function histogramOfMany({ prices, rows }: Collection, offers: RowSet): Histogram | undefined {
  const isCounted = (row: number): boolean => bitAt(offers.words, row) === 1;
  const [[cheapest], [dearest = []]] = [prices.inBands(0, 1, isCounted), prices.inBands(Infinity, -1, isCounted)];
  if (!cheapest) return undefined;
  const histogram = new Histogram(...spanOf(prices.amounts, Int32Array.from([...cheapest, ...dearest])));
  const dearer = prices.between(histogram.edges[1]!, Infinity, rows.count);
  countPrices(histogram, prices.amounts, offers.and(dearer).rows, rows);
  histogram.counts[0] = rows.toEntities(offers.without(dearer)).count();
  return histogram;
}

/** `priced` holds the offers that have a price in the unit. */
export function rangeOfPrices(
  collection: Collection,
  subset: Subset,
  priced: RowSet,
  unit: string | undefined,
): FacetRange | undefined {
  const { prices, rows } = collection;
  if (subset.entities.roughDensity() * MANY_FROM > 1)
    return histogramOfMany(collection, subset.offerSetIn(priced))?.rangeIn(unit);
  const offers = subset.offersIn(priced);
  if (offers.length === 0) return undefined;
  const histogram = new Histogram(...spanOf(prices.amounts, offers));
  countPrices(histogram, prices.amounts, offers, rows);
  return histogram.rangeIn(unit);
}
