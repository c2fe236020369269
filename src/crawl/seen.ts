import { hashOf } from '../sieve/hash.js';

const SECOND_SEED = 0x9e3779b9;

/** 52 bits, so that a million texts are most unlikely to share one. */
export function fingerprintOf(text: string): number {
  return hashOf(text) * 2 ** 20 + (hashOf(text, SECOND_SEED) >>> 12);
}

/** Remembers that it met a text, without keeping the text. */
export class Seen {
  readonly #fingerprints = new Set<number>();

  has(text: string): boolean {
    return this.#fingerprints.has(fingerprintOf(text));
  }

  /** Whether it is new. */
  add(item: string | number): boolean {
    const { size } = this.#fingerprints;
    return this.#fingerprints.add(typeof item === 'string' ? fingerprintOf(item) : item).size > size;
  }

  /** Whether any is new. */
  addAll(items: readonly (string | number)[]): boolean {
    return items.filter((item) => this.add(item)).length > 0;
  }
}
