import { withRoom } from './arrays.js';
import { bitAt, RowSet, setBit, wordsFor } from './row-set.js';

/** An entry is a row, and below it a weight of so many bits. That leaves room for 67 million rows. */
export const WEIGHT_BITS = 6;
export const MAX_WEIGHT = 2 ** WEIGHT_BITS - 1;
/** Longer lists have an array of their own. */
const MAX_POOLED = 64;
const NOT_POOLED = -1;
/** A list that holds one row in so many is quicker to read as a bitmap. */
const BITMAP_FROM = 128;
/** Opening a list takes as long as reading so many entries. */
const LIST_WORK = 10;

const NO_ENTRIES = new Int32Array();

/** Work that is done in steps. Each tells its size, in entries read. */
export type Sweep = Generator<number, void>;

function setRows(words: Int32Array, entries: Int32Array): void {
  for (let at = 0; at < entries.length; at += 1) setBit(words, entries[at]! >>> WEIGHT_BITS);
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
  /** Each with how many of its list's entries it holds so far. */
  readonly #bitmaps = new Map<number, { words: Int32Array; length: number }>();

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

  /** The rows that are in any of the lists. */
  rowsIn(lists: number[], rowCount: number): RowSet {
    const isLong = (list: number): boolean => this.lengthOf(list) * BITMAP_FROM > rowCount;
    const bitmaps = lists.filter(isLong).map((list) => this.#bitmapOf(list, rowCount));
    const rows = RowSet.of(bitmaps, rowCount);
    for (const list of lists) if (!isLong(list)) setRows(rows.words, this.entriesOf(list));
    return rows;
  }

  *sweep(dead: Int32Array): Sweep {
    for (let list = 0; list < this.lengths.length; list += 1) {
      const entries = this.entriesOf(list);
      this.lengths[list] = dropDead(entries, dead);
      this.size -= entries.length - this.lengthOf(list);
      this.#bitmaps.delete(list);
      yield LIST_WORK + entries.length;
    }
  }

  #bitmapOf(list: number, rowCount: number): Int32Array {
    const [entries, known] = [this.entriesOf(list), this.#bitmaps.get(list)];
    const words = withRoom(known?.words ?? NO_ENTRIES, wordsFor(rowCount));
    setRows(words, entries.subarray(known?.length));
    this.#bitmaps.set(list, { words, length: entries.length });
    return words;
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
