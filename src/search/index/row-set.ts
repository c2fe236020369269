import { allOf, anyOf, bitAt, bitsIn, bitsInAll, inPairs, type Pairs, rowsOf, wordsFor } from './bits.js';
import { scratchIntegers } from './scratch.js';

const SAMPLE_STEP = 31;
/** From one row in so many, a set is quicker to read as it is than as a list. */
const DENSE_FROM = 16;

/** A bitmap of rows, which lasts as long as scratch memory does. It does not change once it has been read. */
export class RowSet {
  #rows: Int32Array | undefined;
  #count: number | undefined;
  #density: number | undefined;

  private constructor(readonly words: Int32Array) {}

  /** Shares the words, which must have room for all rows. */
  static of(words: Int32Array, rowCount: number): RowSet {
    return new RowSet(words.subarray(0, wordsFor(rowCount)));
  }

  static none(rowCount: number): RowSet {
    return new RowSet(scratchIntegers(wordsFor(rowCount)).fill(0));
  }

  /** One whose words may be set, until it is read. */
  copy(): RowSet {
    const words = scratchIntegers(this.words.length);
    words.set(this.words);
    return new RowSet(words);
  }

  /** In ascending order. */
  get rows(): Int32Array {
    this.#rows ??= rowsOf(this.words);
    return this.#rows;
  }

  count(): number {
    return (this.#count ??= this.isDense ? bitsInAll(this.words) : this.rows.length);
  }

  get isDense(): boolean {
    return this.roughDensity() * DENSE_FROM > 1;
  }

  /** The share of rows that it holds, judged from a sample of words. */
  roughDensity(): number {
    if (this.#density !== undefined) return this.#density;
    let [bits, sampled] = [0, 0];
    for (let at = 0; at < this.words.length; at += SAMPLE_STEP, sampled += 32) bits += bitsIn(this.words[at]!);
    return (this.#density = bits / sampled);
  }

  /** Drops from a list the rows that are not in this set. */
  sift(rows: Int32Array): Int32Array {
    const { words } = this;
    let length = 0;
    for (let at = 0; at < rows.length; at += 1) {
      rows[length] = rows[at]!;
      length += bitAt(words, rows[at]!);
    }
    return rows.subarray(0, length);
  }

  and(...others: RowSet[]): RowSet {
    return this.#combine(others, allOf);
  }

  or(...others: RowSet[]): RowSet {
    return this.#combine(others, anyOf);
  }

  without({ words }: RowSet): RowSet {
    const result = scratchIntegers(words.length);
    const [kept, dropped, to] = [inPairs(this.words), inPairs(words), inPairs(result)];
    for (let at = 0; at < to.length; at += 1) to[at] = kept[at]! & (dropped[at]! ^ -1n);
    return new RowSet(result);
  }

  not(): RowSet {
    const result = scratchIntegers(this.words.length);
    const [from, to] = [inPairs(this.words), inPairs(result)];
    for (let at = 0; at < to.length; at += 1) to[at] = from[at]! ^ -1n;
    return new RowSet(result);
  }

  #combine(others: RowSet[], pass: typeof allOf): RowSet {
    if (others.length === 0) return this;
    const result = scratchIntegers(this.words.length);
    for (let at = 0; at < others.length; at += 3) {
      const [a, b = a, c = a] = others.slice(at, at + 3).map(({ words }) => inPairs(words)) as [Pairs, ...Pairs[]];
      pass(inPairs(result), inPairs(at === 0 ? this.words : result), a, b, c);
    }
    return new RowSet(result);
  }
}
