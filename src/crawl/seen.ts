import { hashOf } from '../hash.js';

const SECOND_SEED = 0x9e3779b9;
const LOW_PART = 2 ** 20;

/** 52 bits, so that a million texts are most unlikely to share one. */
export function fingerprintOf(text: string): number {
  return hashOf(text) * LOW_PART + (hashOf(text, SECOND_SEED) >>> 12);
}

/** Remembers that it met a text, without keeping the text. A `Set` of such large numbers would take thrice the memory. */
export class Seen {
  size = 0;
  /** A hash table that is at most half full. It holds each fingerprint plus one, since 0 is an empty slot. */
  #slots = new Float64Array(16);

  has(text: string): boolean {
    return this.#slots[this.#slotOf(fingerprintOf(text) + 1)] !== 0;
  }

  /** Whether it is new. */
  add(item: string | number): boolean {
    const entry = (typeof item === 'string' ? fingerprintOf(item) : item) + 1;
    const slot = this.#slotOf(entry);
    if (this.#slots[slot] !== 0) return false;
    this.#slots[slot] = entry;
    if (++this.size * 2 > this.#slots.length) this.#grow();
    return true;
  }

  /** Whether any is new. */
  addAll(items: readonly (string | number)[]): boolean {
    return items.filter((item) => this.add(item)).length > 0;
  }

  #slotOf(entry: number): number {
    let slot = Math.floor(entry / LOW_PART) % this.#slots.length;
    while (this.#slots[slot] !== 0 && this.#slots[slot] !== entry) slot = (slot + 1) % this.#slots.length;
    return slot;
  }

  #grow(): void {
    const entries = this.#slots.filter(Boolean);
    this.#slots = new Float64Array(2 * this.#slots.length);
    for (const entry of entries) this.#slots[this.#slotOf(entry)] = entry;
  }
}
