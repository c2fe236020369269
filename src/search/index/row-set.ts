import { scratch, scratchIntegers } from './scratch.js';

/** Whole steps of 128 bits, and at least one. */
export const wordsFor = (rowCount: number): number => 4 * ((rowCount >>> 7) + 1);

export function setBit(words: Int32Array, row: number): void {
  words[row >>> 5]! |= 1 << row;
}

export const bitAt = (words: Int32Array, row: number): number => (words[row >>> 5]! >>> row) & 1;

/** A bitmap of rows in scratch memory. It does not change once it has been read. */
export class RowSet {
  #rows: Int32Array | undefined;
  #count: number | undefined;
  readonly #at: number;
  readonly #size: number;

  private constructor(readonly words: Int32Array) {
    this.#at = words.byteOffset;
    this.#size = 4 * words.length;
  }

  /** The rows that are in any of these bitmaps, which lie outside scratch memory. */
  static of(bitmaps: Int32Array[], rowCount: number): RowSet {
    const [first = new Int32Array(), ...others] = bitmaps;
    const result = new RowSet(scratchIntegers(wordsFor(rowCount))).#load(first);
    if (others.length === 0) return result;
    const other = result.#blank();
    for (const words of others) scratch().passes.or(result.#at, result.#at, other.#load(words).#at, result.#size);
    return result;
  }

  /** In ascending order. */
  get rows(): Int32Array {
    if (this.#rows) return this.#rows;
    const count = this.count();
    const rows = scratchIntegers(count + 4);
    scratch().passes.list(rows.byteOffset, this.#at, this.#size);
    return (this.#rows = rows.subarray(0, count));
  }

  count(): number {
    return (this.#count ??= scratch().passes.count(this.#at, this.#size));
  }

  and(...others: RowSet[]): RowSet {
    return this.#combine('and', others);
  }

  or(...others: RowSet[]): RowSet {
    return this.#combine('or', others);
  }

  not(): RowSet {
    const result = this.#blank();
    scratch().passes.not(result.#at, this.#at, this.#size);
    return result;
  }

  /** From offers to their entities. `extra` holds each entity's rows but its last, which stands for the entity. */
  toEntities(extra: RowSet): RowSet {
    const result = this.#blank();
    scratch().passes.toEntities(result.#at, this.#at, extra.#at, this.#size);
    return result;
  }

  /** From entities to all their offers. */
  toOffers(extra: RowSet): RowSet {
    const result = this.#blank();
    scratch().passes.toOffers(result.#at, this.#at, extra.#at, this.#size);
    return result;
  }

  #load(words: Int32Array): this {
    this.words.set(words.subarray(0, this.words.length));
    this.words.fill(0, words.length);
    return this;
  }

  #blank(): RowSet {
    return new RowSet(scratchIntegers(this.words.length));
  }

  #combine(pass: 'and' | 'or', others: RowSet[]): RowSet {
    if (others.length === 0) return this;
    const result = this.#blank();
    for (const [index, other] of others.entries()) {
      scratch().passes[pass](result.#at, index === 0 ? this.#at : result.#at, other.#at, this.#size);
    }
    return result;
  }
}
