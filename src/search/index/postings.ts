import { withRoom } from './arrays.js';
import { type RowSet, setBit } from './row-set.js';

/** An entry is a row, and below it a weight of so many bits. That leaves room for 67 million rows. */
export const WEIGHT_BITS = 6;
export const MAX_WEIGHT = 2 ** WEIGHT_BITS - 1;
/** Longer lists have an array of their own. A power of two. */
const MAX_POOLED = 64;

const NO_ENTRIES = new Int32Array();

/** Numbered lists of rows, which only grow. Millions of short ones share one array. */
export class Postings {
  readonly savedAs = 'Postings';
  private lengths = NO_ENTRIES;
  private starts = NO_ENTRIES;
  private pool = NO_ENTRIES;
  private poolLength = 0;
  private readonly long = new Map<number, Int32Array>();
  /** Of the lists that are longer than a bitmap, with how many entries each holds so far. */
  readonly #bitmaps = new Map<number, { words: Int32Array; length: number }>();

  lengthOf(list: number): number {
    return this.lengths[list] ?? 0;
  }

  entriesOf(list: number): Int32Array {
    const [length, start] = [this.lengthOf(list), this.starts[list] ?? 0];
    return length > MAX_POOLED ? this.long.get(list)!.subarray(0, length) : this.pool.subarray(start, start + length);
  }

  add(list: number, row: number, weight = 0): void {
    this.lengths = withRoom(this.lengths, list + 1);
    this.starts = withRoom(this.starts, list + 1);
    const [length, entry] = [this.lengths[list]!, (row << WEIGHT_BITS) | weight];
    if (length >= MAX_POOLED) {
      let entries = this.long.get(list) ?? this.entriesOf(list);
      if (entries.length === length) this.long.set(list, (entries = withRoom(entries, length + 1)));
      entries[length] = entry;
    } else {
      // A pooled list is full when its length is a power of two.
      if ((length & (length - 1)) === 0) this.#move(list, length);
      this.pool[this.starts[list]! + length] = entry;
    }
    this.lengths[list] = length + 1;
  }

  addTo({ words }: RowSet, list: number): void {
    const entries = this.entriesOf(list);
    if (entries.length <= words.length) return setRows(words, entries);
    const known = this.#bitmaps.get(list) ?? { words: NO_ENTRIES, length: 0 };
    const bitmap = withRoom(known.words, words.length);
    setRows(bitmap, entries.subarray(known.length));
    this.#bitmaps.set(list, { words: bitmap, length: entries.length });
    for (let at = 0; at < words.length; at += 1) words[at]! |= bitmap[at]!;
  }

  #move(list: number, length: number): void {
    const [from, to] = [this.starts[list]!, this.poolLength];
    this.poolLength += Math.max(1, 2 * length);
    this.pool = withRoom(this.pool, this.poolLength).copyWithin(to, from, from + length);
    this.starts[list] = to;
  }
}

function setRows(words: Int32Array, entries: Int32Array): void {
  for (let at = 0; at < entries.length; at += 1) setBit(words, entries[at]! >>> WEIGHT_BITS);
}
