import { scratchIntegers, shortened } from './scratch.js';

const SAMPLE_STEP = 31;

/** An even number, so that a pass can take two words at a time. */
export const wordsFor = (rowCount: number): number => 2 * (rowCount >>> 6) + 2;

const inPairs = ({ buffer, byteOffset, length }: Int32Array): BigInt64Array =>
  new BigInt64Array(buffer, byteOffset, length >>> 1);

export function setBit(words: Int32Array, row: number): void {
  words[row >>> 5]! |= 1 << row;
}

export const bitAt = (words: Int32Array, row: number): number => (words[row >>> 5]! >>> row) & 1;

function bitsIn(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Adds two words at a time to a word of ones, bit by bit, so that only the carries need counting. */
function bitsInAll(words: Int32Array): number {
  let [ones, carries] = [0, 0];
  for (let at = 0; at < words.length; at += 2) {
    const partial = ones ^ words[at]!;
    carries += bitsIn((ones & words[at]!) | (partial & words[at + 1]!));
    ones = partial ^ words[at + 1]!;
  }
  return 2 * carries + bitsIn(ones);
}

// These read three bitmaps at once, since a pass takes about as long with three as with two.
function allOf(result: BigInt64Array, a: BigInt64Array, b: BigInt64Array, c: BigInt64Array): void {
  for (let at = 0; at < result.length; at += 1) result[at] = a[at]! & b[at]! & c[at]!;
}

function anyOf(result: BigInt64Array, a: BigInt64Array, b: BigInt64Array, c: BigInt64Array): void {
  for (let at = 0; at < result.length; at += 1) result[at] = a[at]! | b[at]! | c[at]!;
}

/** A bitmap of rows in scratch memory. It does not change once it has been read. */
export class RowSet {
  #rows: Int32Array | undefined;
  #count: number | undefined;

  private constructor(readonly words: Int32Array) {}

  /** The rows that are in any of these bitmaps. A lone one may be shorter than the rows need. */
  static of(bitmaps: Int32Array[], rowCount: number): RowSet {
    const [first, ...others] = bitmaps.map((words) => new RowSet(words.subarray(0, wordsFor(rowCount))));
    if (first && others.length > 0) return first.or(...others);
    const copy = scratchIntegers(wordsFor(rowCount));
    copy.set(first?.words ?? []);
    return new RowSet(copy.fill(0, first?.words.length));
  }

  /** In ascending order. */
  get rows(): Int32Array {
    this.#rows ??= this.#list();
    return this.#rows;
  }

  count(): number {
    return (this.#count ??= this.#rows?.length ?? bitsInAll(this.words));
  }

  /** The share of rows that it holds, judged from a sample of words. */
  roughDensity(): number {
    let [bits, sampled] = [0, 0];
    for (let at = 0; at < this.words.length; at += SAMPLE_STEP, sampled += 32) bits += bitsIn(this.words[at]!);
    return bits / sampled;
  }

  and(...others: RowSet[]): RowSet {
    return this.#combine(others, allOf);
  }

  or(...others: RowSet[]): RowSet {
    return this.#combine(others, anyOf);
  }

  not(): RowSet {
    const result = scratchIntegers(this.words.length);
    const [from, to] = [inPairs(this.words), inPairs(result)];
    for (let at = 0; at < to.length; at += 1) to[at] = from[at]! ^ -1n;
    return new RowSet(result);
  }

  /**
   * From offers to their entities. `extra` holds each entity's rows but its last, which stands for the entity.
   * Adding a bit to such a run of ones carries into that last row.
   */
  toEntities({ words: extra }: RowSet): RowSet {
    const [{ words }, result] = [this, scratchIntegers(extra.length)];
    result.set(words);
    for (let at = 0, carry = 0; at < result.length; at += 1) {
      const runs = extra[at]!;
      if ((runs | carry) === 0) continue;
      const inRuns = words[at]! & runs;
      const sum = (runs + inRuns + carry) | 0;
      carry = (inRuns | (runs & ~sum)) >>> 31;
      result[at] = (sum | words[at]!) & ~runs;
    }
    return new RowSet(result);
  }

  /** From entities to all their offers: each bit spreads down its run, twice as far with each step. */
  toOffers({ words: extra }: RowSet): RowSet {
    const [{ words }, result] = [this, scratchIntegers(extra.length)];
    result.set(words);
    for (let at = result.length - 1; at >= 0; at -= 1) {
      let runs = extra[at]!;
      if (runs === 0) continue;
      let word = words[at]! | (runs & ((result[at + 1] ?? 0) << 31));
      for (let step = 1; runs !== 0 && word !== 0; step *= 2) {
        word |= runs & (word >>> step);
        runs = step < 16 ? runs & (runs >>> step) : 0;
      }
      result[at] = word;
    }
    return new RowSet(result);
  }

  #combine(others: RowSet[], pass: typeof allOf): RowSet {
    if (others.length === 0) return this;
    const result = scratchIntegers(this.words.length);
    for (let at = 0; at < others.length; at += 2) {
      const [a, b = a] = [others[at]!, others[at + 1]];
      pass(inPairs(result), inPairs(at === 0 ? this.words : result), inPairs(a.words), inPairs(b.words));
    }
    return new RowSet(result);
  }

  #list(): Int32Array {
    const [{ words }, rows] = [this, scratchIntegers(32 * this.words.length)];
    let length = 0;
    for (let at = 0; at < words.length; at += 1) {
      for (let word = words[at]!; word !== 0; word &= (word - 1) | 0) {
        rows[length++] = (at << 5) + 31 - Math.clz32(word ^ ((word - 1) | 0));
      }
    }
    return shortened(rows, length);
  }
}
