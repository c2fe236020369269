import { withRoom } from './arrays.js';
import { Postings, type Sweep, WEIGHT_BITS } from './postings.js';
import type { RowSet } from './row-set.js';

const BANDS_PER_DOUBLING = 128;
const BANDS_PER_GROUP = 16;

/** Never falls as the amount rises. */
const bandOf = (amount: number): number =>
  Math.floor(BANDS_PER_DOUBLING * Math.log2(1 + Math.min(Math.max(amount, 0), Number.MAX_SAFE_INTEGER)));
const LAST_BAND = bandOf(Infinity);
/** The lists of groups come after those of all bands. */
const groupOf = (band: number): number => LAST_BAND + 1 + Math.floor(band / BANDS_PER_GROUP);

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
  /** Offers of about the same amount: in narrow bands, and again in groups of those. */
  private readonly postings = new Postings();

  add(row: number, amount: number): void {
    this.amounts = withRoom(this.amounts, row + 1);
    this.amounts[row] = amount;
    this.postings.add(bandOf(amount), row);
    this.postings.add(groupOf(bandOf(amount)), row);
  }

  /** Only the amounts in the two outer bands are looked at. */
  between(low: number, high: number, rowCount: number): RowSet {
    const [first, last] = [bandOf(low), bandOf(high)];
    const inner: number[] = [];
    for (let band = first + 1; band < last; ) {
      const isWholeGroup = band % BANDS_PER_GROUP === 0 && band + BANDS_PER_GROUP <= last;
      inner.push(isWholeGroup ? groupOf(band) : band);
      band += isWholeGroup ? BANDS_PER_GROUP : 1;
    }
    const found = this.postings.rowsIn(inner, rowCount);
    for (const band of new Set([first, last])) this.#addWithin(found, this.postings.entriesOf(band), low, high);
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

  #addWithin({ words }: RowSet, entries: Int32Array, low: number, high: number): void {
    const { amounts } = this;
    for (let at = 0; at < entries.length; at += 1) {
      const row = entries[at]! >>> WEIGHT_BITS;
      words[row >>> 5]! |= (Number(amounts[row]! >= low) & Number(amounts[row]! <= high)) << row;
    }
  }
}
