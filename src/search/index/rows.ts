import { Heap } from 'heap-js';
import { withRoom } from './arrays.js';
import { bitAt, setBit, wordsFor } from './bits.js';
import { RowSet } from './row-set.js';
import { scratchIntegers, trimScratch } from './scratch.js';

function clearBit(words: Int32Array, row: number): void {
  words[row >>> 5]! &= ~(1 << row);
}

/** Which rows are whose. Each offer is a row, an entity's rows are adjacent, and the last also stands for the entity. */
export class Rows {
  readonly savedAs = 'Rows';
  count = 0;
  private owners = new Int32Array();
  private liveWords = new Int32Array(wordsFor(0));
  /** The rows that are offers only: each entity's but its last. */
  private extraWords = new Int32Array(wordsFor(0));
  #hasExtraOffers: boolean | undefined;
  /** Runs of rows that can be used again, the longest first. */
  readonly #holes = new Heap<{ start: number; length: number }>((a, b) => b.length - a.length);

  /** The entities that have not been removed. */
  get live(): RowSet {
    return RowSet.of(this.liveWords, this.count);
  }

  /** Until some entity has a second offer, as in the catalogue of one seller, offers and entities are the same. */
  get hasExtraOffers(): boolean {
    return (this.#hasExtraOffers ??= this.extraWords.some((word) => word !== 0));
  }

  /** Most rows are their own, and the bitmap tells that sooner than the array. */
  ownerOf(row: number): number {
    return bitAt(this.extraWords, row) ? this.owners[row]! : row;
  }

  /** The offers of these entities, in order. */
  offersOf(entities: Int32Array): Int32Array {
    const [{ extraWords }, offers] = [this, scratchIntegers(this.count + 1)];
    let length = 0;
    for (let at = 0; at < entities.length; at += 1) {
      const last = entities[at]!;
      let row = last;
      while (row > 0 && bitAt(extraWords, row - 1)) row -= 1;
      while (row <= last) offers[length++] = row++;
    }
    return trimScratch(offers, length);
  }

  /** From offers to their entities. Adding a bit to a run of extra rows carries into the entity's last row. */
  toEntities(offers: RowSet): RowSet {
    if (!this.hasExtraOffers) return offers;
    const [{ extraWords }, result] = [this, offers.copy()];
    const { words } = result;
    for (let at = 0, carry = 0; at < words.length; at += 1) {
      const runs = extraWords[at]!;
      if ((runs | carry) === 0) continue;
      const inRuns = words[at]! & runs;
      const sum = (runs + inRuns + carry) | 0;
      carry = (inRuns | (runs & ~sum)) >>> 31;
      words[at] = (sum | words[at]!) & ~runs;
    }
    return result;
  }

  /** From entities to all their offers: each bit spreads down its run, twice as far with each step. */
  toOffers(entities: RowSet): RowSet {
    if (!this.hasExtraOffers) return entities;
    const [{ extraWords }, result] = [this, entities.copy()];
    const { words } = result;
    for (let at = words.length - 1; at >= 0; at -= 1) {
      let runs = extraWords[at]!;
      if (runs === 0) continue;
      let word = words[at]! | (runs & ((words[at + 1] ?? 0) << 31));
      for (let step = 1; runs !== 0 && word !== 0; step *= 2) {
        word |= runs & (word >>> step);
        runs = step < 16 ? runs & (runs >>> step) : 0;
      }
      words[at] = word;
    }
    return result;
  }

  /** Gives the first of an entity's rows. */
  take(length: number): number {
    const hole = (this.#holes.peek()?.length ?? 0) >= length ? this.#holes.pop() : undefined;
    const first = hole?.start ?? this.count;
    const last = first + length - 1;
    if (hole && hole.length > length) this.#holes.push({ start: last + 1, length: hole.length - length });
    this.count = Math.max(this.count, last + 1);
    this.owners = withRoom(this.owners, this.count).fill(last, first, last + 1);
    this.liveWords = withRoom(this.liveWords, wordsFor(this.count));
    this.extraWords = withRoom(this.extraWords, wordsFor(this.count));
    for (let row = first; row < last; row += 1) setBit(this.extraWords, row);
    clearBit(this.extraWords, last);
    if (length > 1) this.#hasExtraOffers = true;
    setBit(this.liveWords, last);
    return first;
  }

  remove(entity: number): void {
    clearBit(this.liveWords, entity);
  }

  /** A bitmap of the rows of removed entities. None is used again until it is given to `free`. */
  findDead(): Int32Array {
    const dead = this.toOffers(this.live).not().words.slice();
    for (const row of this.#freeRows()) clearBit(dead, row);
    for (let row = this.count; row < 32 * dead.length; row += 1) clearBit(dead, row);
    return dead;
  }

  free(dead: Int32Array): void {
    // Holes are found anew, so that neighbours join.
    for (const row of this.#freeRows()) setBit(dead, row);
    this.#holes.clear();
    const { rows } = RowSet.of(withRoom(dead, wordsFor(this.count)), this.count);
    for (let at = 0, from = 0; at < rows.length; at += 1) {
      if (rows[at + 1] === rows[at]! + 1) continue;
      this.#holes.push({ start: rows[from]!, length: at + 1 - from });
      from = at + 1;
    }
  }

  *#freeRows(): Generator<number> {
    for (const { start, length } of this.#holes.toArray())
      for (let row = start; row < start + length; row += 1) yield row;
  }
}
