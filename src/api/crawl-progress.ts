import DataLoader from 'dataloader';
import { codeOf } from '../errors.js';
import { type Crawl, isFinished } from '../graph/crawls.js';
import type { Graph } from '../graph/graph.js';
import { nodesById } from '../graph/reads.js';

const POLL_MILLIS = 250;

/** Follows crawls on any worker. One query a poll serves all subscribers. */
export class CrawlProgress {
  readonly #next: DataLoader<string, Crawl | undefined>;

  constructor(graph: Graph) {
    this.#next = new DataLoader((ids) => nodesById(graph.read, 'crawl', ids), {
      cache: false,
      batchScheduleFn: (poll) => setTimeout(poll, POLL_MILLIS),
    });
  }

  /** The crawl as it is, then each time it has changed, until it has finished. `onChange` runs before each. */
  follow(first: Crawl, onChange: () => void): AsyncIterableIterator<Crawl> {
    let isWanted = true;
    const changes = this.#changesOf(first, () => isWanted, onChange);
    return {
      next: () => changes.next(),
      // A generator hears `return` only at its next change, which for a crawl that waits may never come.
      return() {
        isWanted = false;
        return changes.return(undefined);
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }

  async *#changesOf(first: Crawl, isWanted: () => boolean, onChange: () => void): AsyncGenerator<Crawl> {
    yield first;
    for (let last = first; !isFinished(last) && isWanted();) {
      const crawl = await this.#next.load(first.id).catch((error: unknown) => {
        // The crawl goes on once Neo4j is back, and so does its stream.
        if (codeOf(error) === 'DATABASE_UNAVAILABLE') return last;
        throw error;
      });
      if (!crawl) return;
      if (JSON.stringify(crawl) === JSON.stringify(last)) continue;
      onChange();
      yield (last = crawl);
    }
  }
}
