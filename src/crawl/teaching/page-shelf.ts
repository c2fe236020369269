import type { PageSource } from '../../page/parse-page.js';

const MAX_BYTES = 128 * 2 ** 20;

/** Keeps product pages until their crawl ends, so that a model's questions and lessons need no second request. */
export class PageShelf {
  /** Over all the crawls of this process. */
  static #bytes = 0;
  readonly #sources = new Map<string, PageSource>();

  /** A page that finds no room is fetched again if it is needed. */
  keep(pageId: string, source: PageSource): void {
    this.#drop(pageId);
    if (PageShelf.#bytes + source.html.length > MAX_BYTES) return;
    PageShelf.#bytes += source.html.length;
    this.#sources.set(pageId, source);
  }

  get(pageId: string): PageSource | undefined {
    return this.#sources.get(pageId);
  }

  clear(): void {
    for (const pageId of this.#sources.keys()) this.#drop(pageId);
  }

  #drop(pageId: string): void {
    PageShelf.#bytes -= this.#sources.get(pageId)?.html.length ?? 0;
    this.#sources.delete(pageId);
  }
}
