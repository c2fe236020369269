import { withRoom } from './arrays.js';
import { bitAt, setBit, wordsFor } from './bits.js';
import { RowSet } from './row-set.js';

/** An entry is a row, and below it a weight of so many bits. That leaves room for 67 million rows. */
export const WEIGHT_BITS = 6;
export const MAX_WEIGHT = 2 ** WEIGHT_BITS - 1;
/** Longer lists have an array of their own. */
const MAX_POOLED = 64;
const NOT_POOLED = -1;
/** A union that holds one row in so many is quicker to read as a bitmap. */
const BITMAP_FROM = 128;
/** Opening a list takes as long as reading so many entries. */
const LIST_WORK = 10;

const NO_ENTRIES = new Int32Array();

/** Work that is done in steps. Each tells its size, in entries read. */
export type Sweep = Generator<number, void>;

/** Lists that are often asked for together. One name always stands for the same lists, and any that came later. */
export interface Union {
  name: number;
  lists: number[];
}

export const alone = (list: number): Union => ({ name: list, lists: [list] });

/** A union's rows, as of these lengths of its lists and this size of the postings. */
interface Bitmap {
  words: Int32Array;
  lengths: Int32Array;
  size: number;
}

/** Numbered lists of rows, in no order. Millions of short ones share one array. */
export class Postings {
  readonly savedAs = 'Postings';
  /** Of all lists together. */
  size = 0;
  private lengths = NO_ENTRIES;
  private starts = NO_ENTRIES;
  private ends = NO_ENTRIES;
  private pool = NO_ENTRIES;
  private poolLength = 0;
  private readonly long = new Map<number, Int32Array>();
  readonly #bitmaps = new Map<number, Bitmap>();

  lengthOf(list: number): number {
    return this.lengths[list] ?? 0;
  }

  entriesOf(list: number): Int32Array {
    const [length, start] = [this.lengthOf(list), this.starts[list] ?? 0];
    return start === NOT_POOLED ? this.long.get(list)!.subarray(0, length) : this.pool.subarray(start, start + length);
  }

  add(list: number, row: number, weight = 0): void {
    if (list >= this.lengths.length) {
      this.lengths = withRoom(this.lengths, list + 1);
      this.starts = withRoom(this.starts, list + 1);
      this.ends = withRoom(this.ends, list + 1);
    }
    const [length, entry] = [this.lengths[list]!, (row << WEIGHT_BITS) | weight];
    if (Math.max(this.starts[list]!, 0) + length === this.ends[list]) this.#makeRoom(list, length);
    const start = this.starts[list]!;
    if (start === NOT_POOLED) this.long.get(list)![length] = entry;
    else this.pool[start + length] = entry;
    this.lengths[list] = length + 1;
    this.size += 1;
  }

  /** The rows that are in any of the unions. */
  rowsIn(unions: Union[], rowCount: number): RowSet {
    const bitmaps: RowSet[] = [];
    const short: number[][] = [];
    for (const union of unions) {
      const bitmap = this.#bitmapOf(union, rowCount);
      if (bitmap) bitmaps.push(RowSet.of(bitmap.words, rowCount));
      else short.push(union.lists);
    }
    const [first = RowSet.none(rowCount), ...others] = bitmaps;
    if (short.length === 0) return first.or(...others);
    const rows = bitmaps.length === 1 ? first.copy() : first.or(...others);
    for (const lists of short) for (const list of lists) this.addTo(rows.words, list);
    return rows;
  }

  /** Sets the bits of a list's rows, from one of its entries on. */
  addTo(words: Int32Array, list: number, from = 0): void {
    if (this.lengthOf(list) <= from) return;
    const entries = this.entriesOf(list);
    for (let at = from; at < entries.length; at += 1) setBit(words, entries[at]! >>> WEIGHT_BITS);
  }

  *sweep(dead: Int32Array): Sweep {
    for (let list = 0; list < this.lengths.length; list += 1) {
      const entries = this.entriesOf(list);
      this.lengths[list] = dropDead(entries, dead);
      this.size -= entries.length - this.lengthOf(list);
      if (this.lengthOf(list) < entries.length) this.#bitmaps.clear();
      yield LIST_WORK + entries.length;
    }
  }

  /** Undefined for a union of few rows. */
  #bitmapOf({ name, lists }: Union, rowCount: number): Bitmap | undefined {
    let bitmap = this.#bitmaps.get(name);
    if (!bitmap) {
      if (lists.reduce((sum, list) => sum + this.lengthOf(list), 0) * BITMAP_FROM <= rowCount) return undefined;
      bitmap = { words: NO_ENTRIES, lengths: NO_ENTRIES, size: 0 };
      this.#bitmaps.set(name, bitmap);
    }
    bitmap.words = withRoom(bitmap.words, wordsFor(rowCount));
    if (bitmap.size === this.size) return bitmap;
    const lengths = withRoom(bitmap.lengths, lists.length);
    for (let at = 0; at < lists.length; at += 1) {
      this.addTo(bitmap.words, lists[at]!, lengths[at]);
      lengths[at] = this.lengthOf(lists[at]!);
    }
    return Object.assign(bitmap, { lengths, size: this.size });
  }

  #makeRoom(list: number, length: number): void {
    if (length >= MAX_POOLED) {
      const entries = withRoom(this.entriesOf(list), length + 1);
      this.long.set(list, entries);
      [this.starts[list], this.ends[list]] = [NOT_POOLED, entries.length];
      return;
    }
    const [from, to] = [this.starts[list]!, this.poolLength];
    this.poolLength += Math.max(1, 2 * length);
    this.pool = withRoom(this.pool, this.poolLength).copyWithin(to, from, from + length);
    [this.starts[list], this.ends[list]] = [to, this.poolLength];
  }
}

/** Moves the other entries to the front, and counts them. */
function dropDead(entries: Int32Array, dead: Int32Array): number {
  let kept = 0;
  for (let at = 0; at < entries.length; at += 1) {
    if (!bitAt(dead, entries[at]! >>> WEIGHT_BITS)) entries[kept++] = entries[at]!;
  }
  return kept;
}
