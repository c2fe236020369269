import { withRoom } from './arrays.js';

const MAX_PAGE_BYTES = 2 ** 24;

/** Numbered values, kept as JSON outside the JavaScript heap. */
export class Shelf<T> {
  readonly savedAs = 'Shelf';
  private readonly pages: Buffer[] = [];
  private bytesUsed = 0;
  /** For each value: its page, start and end. */
  private places = new Int32Array();

  set(index: number, value: T): void {
    const text = JSON.stringify(value);
    const bytes = Buffer.byteLength(text);
    const pageBytes = this.pages.at(-1)?.length ?? 0;
    if (this.bytesUsed + bytes > pageBytes) {
      this.pages.push(Buffer.alloc(Math.max(bytes, Math.min(2 * pageBytes, MAX_PAGE_BYTES))));
      this.bytesUsed = 0;
    }
    this.pages.at(-1)!.write(text, this.bytesUsed);
    this.places = withRoom(this.places, 3 * index + 3);
    this.places.set([this.pages.length - 1, this.bytesUsed, this.bytesUsed + bytes], 3 * index);
    this.bytesUsed += bytes;
  }

  get(index: number): T {
    const { pages, places } = this;
    return JSON.parse(pages[places[3 * index]!]!.toString('utf8', places[3 * index + 1], places[3 * index + 2])) as T;
  }
}
