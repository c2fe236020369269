import { withRoom } from './arrays.js';
import type { Sweep } from './postings.js';
import { bitAt } from './bits.js';

const MAX_PAGE_BYTES = 2 ** 23;

/** Numbered values, kept as JSON outside the JavaScript heap. */
export class Shelf<T> {
  readonly savedAs = 'Shelf';
  private readonly pages = new Map<number, Buffer>();
  private lastPage = 0;
  private bytesUsed = 0;
  /** For each value: its page, start and end. */
  private places = new Int32Array();

  set(index: number, value: T): void {
    const text = JSON.stringify(value);
    this.#place(index, Buffer.byteLength(text)).write(text);
  }

  get(index: number): T {
    return JSON.parse(this.#bytesOf(index).toString()) as T;
  }

  /** Frees each full page, by moving what lives of it to the last. */
  *sweep(dead: Int32Array): Sweep {
    for (const page of [...this.pages.keys()].slice(0, -1)) {
      for (let index = 0; 3 * index < this.places.length; index += 1) {
        if (this.places[3 * index] !== page || bitAt(dead, index)) continue;
        const bytes = this.#bytesOf(index);
        this.#place(index, bytes.length).set(bytes);
        yield bytes.length / 4;
      }
      this.pages.delete(page);
      yield this.places.length / 3;
    }
  }

  #bytesOf(index: number): Buffer {
    const { pages, places } = this;
    return pages.get(places[3 * index]!)!.subarray(places[3 * index + 1], places[3 * index + 2]);
  }

  #place(index: number, byteCount: number): Buffer {
    const pageBytes = this.pages.get(this.lastPage)?.length ?? 0;
    if (this.bytesUsed + byteCount > pageBytes) {
      this.pages.set(++this.lastPage, Buffer.alloc(Math.max(byteCount, Math.min(2 * pageBytes, MAX_PAGE_BYTES))));
      this.bytesUsed = 0;
    }
    this.places = withRoom(this.places, 3 * index + 3);
    this.places.set([this.lastPage, this.bytesUsed, this.bytesUsed + byteCount], 3 * index);
    this.bytesUsed += byteCount;
    return this.#bytesOf(index);
  }
}
