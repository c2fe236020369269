import { setTimeout as sleep } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { codeOf } from '../errors.js';
import type { Graph } from '../graph/graph.js';
import { holdCrawls, leaseLost } from '../graph/leases.js';
import { type CrawlVisit, savePages } from '../graph/pages.js';

/** Neo4j writes many pages in one transaction far faster than one in each. */
const GATHER_MILLIS = { least: 100, most: 1000 };
/** With so many pages waiting, crawls pause until the database has caught up. */
const MAX_WAITING = 500;

/** For each crawl whose pages could not be stored, why. */
type Failures = Map<string, Error>;

/** Stores the pages of all a worker's crawls, in order, in transactions that they share. */
export class PageWriter {
  readonly #batches: DataLoader<CrawlVisit, undefined>;
  #writing: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #hurrying = new AbortController();

  constructor(
    private readonly graph: Graph,
    private readonly workerId: string,
  ) {
    const writeBatch = async (visits: readonly CrawlVisit[]): Promise<(Error | undefined)[]> => {
      this.#waiting = 0;
      this.#hurrying = new AbortController();
      const failures = await (this.#writing = this.#write(visits));
      return visits.map(({ crawl }) => failures.get(crawl.id));
    };
    this.#batches = new DataLoader(writeBatch, {
      cache: false,
      batchScheduleFn: (dispatch) => void this.#gather().then(dispatch),
    });
  }

  get isBehind(): boolean {
    return this.#waiting >= MAX_WAITING;
  }

  /** Returns once the page is stored. */
  save(visit: CrawlVisit): Promise<void> {
    if (++this.#waiting === MAX_WAITING / 2) this.hurry();
    return this.#batches.load(visit);
  }

  /** Ends the gathering early. */
  hurry(): void {
    if (this.#waiting > 0) this.#hurrying.abort();
  }

  #gather(): Promise<unknown> {
    const { least, most } = GATHER_MILLIS;
    const gathered = sleep(most, undefined, { signal: this.#hurrying.signal }).catch(() => undefined);
    return Promise.all([this.#writing, sleep(least), gathered]);
  }

  async #write(visits: readonly CrawlVisit[]): Promise<Failures> {
    const byCrawl = Map.groupBy(visits, ({ crawl }) => crawl.id);
    const ids = [...byCrawl.keys()];
    try {
      return await this.graph.transaction(async (run) => {
        const held = await holdCrawls(run, this.workerId, ids);
        const allowed = visits.filter(({ crawl }) => held.has(crawl.id));
        await savePages(run, allowed);
        return new Map(ids.filter((id) => !held.has(id)).map((id) => [id, leaseLost()]));
      });
    } catch (error) {
      const isEveryones = ids.length === 1 || codeOf(error) === 'DATABASE_UNAVAILABLE';
      if (isEveryones) return new Map(ids.map((id) => [id, error as Error]));
      // What the database refuses of one site must not end the crawls of the others.
      const failures = await Promise.all([...byCrawl.values()].map((own) => this.#write(own)));
      return new Map(failures.flatMap((failure) => [...failure]));
    }
  }
}
