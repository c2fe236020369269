import { memoized } from '../../collections.js';
import { withRoom } from './arrays.js';
import { MAX_WEIGHT, Postings, type Sweep, WEIGHT_BITS } from './postings.js';
import { setBit } from './bits.js';
import type { RowSet } from './row-set.js';

const BANDS_PER_DOUBLING = 128;
/** A bitmap of all dearer offers is kept at one band in so many. A range is the difference of two, and its ends. */
const STEP = 8;

/** A band, and below it the place within the band, which its entries hold as their weight. Never falls as amounts rise. */
const placeOf = (amount: number): number =>
  Math.floor(
    (BANDS_PER_DOUBLING << WEIGHT_BITS) * Math.log2(1 + Math.min(Math.max(amount, 0), Number.MAX_SAFE_INTEGER)),
  );
const bandOf = (amount: number): number => placeOf(amount) >> WEIGHT_BITS;
const LAST_BAND = bandOf(Infinity);
const bandsFrom = memoized((first: number) => Array.from({ length: LAST_BAND + 1 - first }, (_, at) => first + at));

function rowsThat(passes: (row: number) => boolean, entries: Int32Array): number[] {
  const rows: number[] = [];
  for (let at = 0; at < entries.length; at += 1)
    if (passes(entries[at]! >>> WEIGHT_BITS)) rows.push(entries[at]! >>> WEIGHT_BITS);
  return rows;
}

/** The amount of each offer, whatever its unit. Prices are too many and too often asked about to be read as cells. */
export class Prices {
  readonly savedAs = 'Prices';
  amounts = new Float64Array();
  /** Offers of about the same amount, in narrow bands. */
  private readonly postings = new Postings();

  add(row: number, amount: number): void {
    this.amounts = withRoom(this.amounts, row + 1);
    this.amounts[row] = amount;
    this.postings.add(bandOf(amount), row, placeOf(amount) & MAX_WEIGHT);
  }

  /** Only the amounts that lie very near a bound are looked at. */
  between(low: number, high: number, rowCount: number): RowSet {
    const [first, last] = [bandOf(low), bandOf(high)];
    const from = Math.min(STEP * Math.ceil((first + 1) / STEP), LAST_BAND);
    const to = Math.max(STEP * Math.floor(last / STEP), from);
    const found = this.#atLeast(from, rowCount).without(this.#atLeast(to, rowCount));
    for (let band = first + 1; band < Math.min(from, last); band += 1) this.postings.addTo(found.words, band);
    for (let band = to; band < last; band += 1) this.postings.addTo(found.words, band);
    for (const band of new Set([first, last])) this.#addWithin(found, band, low, high);
    return found;
  }

  /** The offers that pass a test, band by band: from the band of one amount upwards, or downwards. */
  *inBands(from: number, step: 1 | -1, passes: (row: number) => boolean): Generator<number[]> {
    for (let band = bandOf(from); band >= 0 && band <= LAST_BAND; band += step) {
      if (this.postings.lengthOf(band) === 0) continue;
      const offers = rowsThat(passes, this.postings.entriesOf(band));
      if (offers.length > 0) yield offers;
    }
  }

  sweep(dead: Int32Array): Sweep {
    return this.postings.sweep(dead);
  }

  #atLeast(band: number, rowCount: number): RowSet {
    return this.postings.rowsIn([{ name: band, lists: bandsFrom(band) }], rowCount);
  }

  #addWithin({ words }: RowSet, band: number, low: number, high: number): void {
    const [{ amounts }, entries, first, last] = [this, this.postings.entriesOf(band), placeOf(low), placeOf(high)];
    for (let at = 0; at < entries.length; at += 1) {
      const row = entries[at]! >>> WEIGHT_BITS;
      const place = (band << WEIGHT_BITS) | (entries[at]! & MAX_WEIGHT);
      if (place === first || place === last) {
        if (amounts[row]! >= low && amounts[row]! <= high) setBit(words, row);
      } else {
        // Both differences are negative just between the bounds. A branch here would often be mispredicted.
        words[row >>> 5]! |= (((first - place) & (place - last)) >>> 31) << row;
      }
    }
  }
}
