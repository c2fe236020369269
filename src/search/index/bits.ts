// Passes over bitmaps, in which bit `row % 32` of word `row / 32` stands for a row.
import { scratchIntegers, trimScratch } from './scratch.js';

/** An even number, so that a pass can take two words at a time. */
export const wordsFor = (rowCount: number): number => 2 * (rowCount >>> 6) + 2;

export type Pairs = BigInt64Array;

export const inPairs = ({ buffer, byteOffset, length }: Int32Array): Pairs =>
  new BigInt64Array(buffer, byteOffset, length >>> 1);

export function setBit(words: Int32Array, row: number): void {
  words[row >>> 5]! |= 1 << row;
}

export const bitAt = (words: Int32Array, row: number): number => (words[row >>> 5]! >>> row) & 1;

export function bitsIn(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Adds two words at a time to a word of ones, bit by bit, so that only the carries need counting. */
export function bitsInAll(words: Int32Array): number {
  let [ones, carries] = [0, 0];
  for (let at = 0; at < words.length; at += 2) {
    const partial = ones ^ words[at]!;
    carries += bitsIn((ones & words[at]!) | (partial & words[at + 1]!));
    ones = partial ^ words[at + 1]!;
  }
  return 2 * carries + bitsIn(ones);
}

// These read four bitmaps at once, since a pass takes about as long with four as with two.
export function allOf(result: Pairs, a: Pairs, b: Pairs, c: Pairs, d: Pairs): void {
  for (let at = 0; at < result.length; at += 1) result[at] = a[at]! & b[at]! & c[at]! & d[at]!;
}

export function anyOf(result: Pairs, a: Pairs, b: Pairs, c: Pairs, d: Pairs): void {
  for (let at = 0; at < result.length; at += 1) result[at] = a[at]! | b[at]! | c[at]! | d[at]!;
}

/** 1 or 0, with no branch for the processor to mispredict. */
const isNotZero = (word: number): number => (word | ((0 - word) | 0)) >>> 31;

/** The row of a word's lowest bit. */
export const firstRowIn = (word: number, at: number): number => (at << 5) + 31 - Math.clz32(word ^ ((word - 1) | 0));

/** Mispredicted branches are most of the cost. So empty words are weeded out with none, and bits are taken two at a time. */
export function rowsOf(words: Int32Array): Int32Array {
  const filled = scratchIntegers(words.length);
  let filledCount = 0;
  for (let at = 0; at < words.length; at += 1) {
    filled[filledCount] = at;
    filledCount = (filledCount + isNotZero(words[at]!)) | 0;
  }
  const rows = scratchIntegers(32 * filledCount);
  let length = 0;
  for (let index = 0; index < filledCount; index += 1) {
    const at = filled[index]!;
    for (let word = words[at]!; word !== 0; word &= (word - 1) | 0) {
      rows[length++] = firstRowIn(word, at);
      word &= (word - 1) | 0;
      rows[length] = firstRowIn(word, at);
      length = (length + isNotZero(word)) | 0;
    }
  }
  return trimScratch(rows, length);
}
