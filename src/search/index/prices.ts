import { withRoom } from './arrays.js';
import { Postings, type Sweep, WEIGHT_BITS } from './postings.js';
import { RowSet } from './row-set.js';

const BANDS_PER_DOUBLING = 32;
const BANDS_PER_GROUP = 8;

/** Never falls as the amount rises. */
const bandOf = (amount: number): number =>
  Math.floor(BANDS_PER_DOUBLING * Math.log2(1 + Math.min(Math.max(amount, 0), Number.MAX_SAFE_INTEGER)));
/** The lists of groups come after those of all bands. */
const groupOf = (band: number): number => bandOf(Infinity) + 1 + Math.floor(band / BANDS_PER_GROUP);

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
    const outer = RowSet.empty(rowCount);
    for (const band of new Set([first, last])) this.#addWithin(outer, this.postings.entriesOf(band), low, high);
    return outer.or(this.postings.rowsIn(inner, rowCount));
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
