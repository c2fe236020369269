import { withRoom } from './arrays.js';
import { Postings, WEIGHT_BITS } from './postings.js';
import { RowSet } from './row-set.js';

const BANDS_PER_DOUBLING = 16;
/** Looking up one row's amount takes as long as reading so many entries of a band. */
const LOOKUP_COST = 4;

/** Never falls as the amount rises. */
const bandOf = (amount: number): number =>
  Math.floor(BANDS_PER_DOUBLING * Math.log2(1 + Math.min(Math.max(amount, 0), Number.MAX_SAFE_INTEGER)));

/** The amount of each offer, whatever its unit. Prices are too many and too often asked about to be read as cells. */
export class Prices {
  readonly savedAs = 'Prices';
  amounts = new Float64Array();
  /** Offers of about the same amount. */
  private readonly bands = new Postings();

  add(row: number, amount: number): void {
    this.amounts = withRoom(this.amounts, row + 1);
    this.amounts[row] = amount;
    this.bands.add(bandOf(amount), row);
  }

  /** Those of the offers whose amount lies within the bounds. Each of them must have one. */
  between(low: number, high: number, offers: RowSet, rowCount: number): RowSet {
    const [{ amounts, bands }, first, last] = [this, bandOf(low), bandOf(high)];
    const found = RowSet.empty(rowCount);
    const check = (entries: Int32Array, shift: number): void => {
      for (let at = 0; at < entries.length; at += 1) {
        const row = entries[at]! >>> shift;
        found.words[row >>> 5]! |= (Number(amounts[row]! >= low) & Number(amounts[row]! <= high)) << row;
      }
    };
    let inBands = 0;
    for (let band = first; band <= last; band += 1) inBands += bands.lengthOf(band);
    if (offers.count() * LOOKUP_COST < inBands) {
      check(offers.rows, 0);
      return found;
    }
    for (let band = first + 1; band < last; band += 1) bands.addTo(found, band);
    for (const band of new Set([first, last])) check(bands.entriesOf(band), WEIGHT_BITS);
    return found.and(offers);
  }
}
