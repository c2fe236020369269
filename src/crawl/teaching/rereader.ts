import pLimit from 'p-limit';
import { messageOf } from '../../errors.js';
import type { Teaching } from '../../extract/templates/types.js';
import type { StudiedPage } from '../../graph/templates.js';
import type { PageSource } from '../../page/parse-page.js';
import type { PageReading } from '../read-page.js';
import type { ReviewedCrawl } from './reviewed-crawl.js';

const FETCHES_AT_ONCE = 4;

/** Reads stored pages again: from the shelf, or else from the site. */
export class Rereader {
  readonly #fetching = pLimit(FETCHES_AT_ONCE);
  readonly #sources = new Map<string, Promise<PageSource>>();

  constructor(private readonly crawl: ReviewedCrawl) {}

  /** Undefined for a page that cannot be had now. It stays as it was read. */
  async read({ id, url }: StudiedPage, teaching: Teaching): Promise<PageReading | undefined> {
    const { teacher, fetcher, problems, signal } = this.crawl;
    try {
      const source =
        this.#sources.get(id) ?? Promise.resolve(teacher.shelf.get(id) ?? this.#fetching(() => this.#fetch(url)));
      this.#sources.set(id, source);
      return await fetcher.read(await source, { teaching });
    } catch (error) {
      if (!signal.aborted)
        problems.add(url, 'NOT_REREAD', `It was read, but could not be had again to be mended. ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Until then a page is fetched only once. */
  release({ id }: StudiedPage): void {
    this.#sources.delete(id);
  }

  async #fetch(url: string): Promise<PageSource> {
    const fetched = await this.crawl.fetcher.fetch(url, 0, undefined, {});
    if (fetched.outcome !== 'read' || !fetched.reading.source) throw new Error('It now redirects.');
    if (fetched.problems?.[0]) throw new Error(fetched.problems[0].message);
    return fetched.reading.source;
  }
}
