import type { Run } from '../graph/graph.js';
import { pagesById, type StoredPage } from '../graph/stored-pages.js';
import { idOf } from '../ids.js';
import { Seen } from './seen.js';

/** The pages that the graph held when a crawl began. Each is read shortly before its turn, so that few are in memory. */
export class KnownPages {
  readonly #keys = new Seen();
  readonly #ahead = new Map<string, Promise<Map<string, StoredPage>>>();

  constructor(
    private readonly run: Run,
    private readonly crawlId: string,
  ) {}

  get isEmpty(): boolean {
    return this.#keys.size === 0;
  }

  add(key: string): void {
    this.#keys.add(key);
  }

  /** `upcoming` gives the keys that will be asked for next. */
  async take(key: string, upcoming: () => string[]): Promise<StoredPage | undefined> {
    if (!this.#keys.has(key)) return undefined;
    if (!this.#ahead.has(key)) this.#readAhead([key, ...upcoming()]);
    const batch = this.#ahead.get(key);
    this.#ahead.delete(key);
    return (await batch)?.get(idOf('page', key));
  }

  #readAhead(keys: string[]): void {
    const unread = keys.filter((key) => this.#keys.has(key) && !this.#ahead.has(key));
    const ids = unread.map((key) => idOf('page', key));
    const batch = pagesById(this.run, this.crawlId, ids, { withLinks: true }).then(
      (found) => new Map(found.map((stored) => [stored.page.id, stored])),
    );
    for (const key of unread) this.#ahead.set(key, batch);
  }
}
