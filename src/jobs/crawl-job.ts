import type { CrawlTools } from '../crawl/page-fetcher.js';
import type { PageWriter } from '../crawl/page-writer.js';
import { SiteCrawl } from '../crawl/site-crawl.js';
import { SiteStore } from '../crawl/site-store.js';
import { SiteTeacher } from '../crawl/teaching/site-teacher.js';
import { type CrawlReport, NO_STATS } from '../crawl/types.js';
import { messageOf } from '../errors.js';
import type { Crawl, CrawlOutcome } from '../graph/crawls.js';
import type { Graph } from '../graph/graph.js';
import { isInterruption, Lease, type Progress } from '../graph/leases.js';
import { log } from '../log.js';
import type { Resolver } from '../resolve/resolver.js';
import { carefulThreads } from './careful-threads.js';

/** Ends a crawl that keeps killing its worker, or that sites keep redirecting to one another. */
const MAX_ATTEMPTS = 5;
/** A long crawl may outlast any number of workers, as long as each fetches so many pages. */
const PAGES_OF_PROGRESS = 100;

export interface JobContext {
  workerId: string;
  graph: Graph;
  tools: CrawlTools;
  resolver: Resolver;
  writer: PageWriter;
}

/** Runs a crawl that its worker has claimed. */
export class CrawlJob {
  readonly id: string;
  readonly ended: Promise<void>;
  readonly #lease: Lease;
  readonly #stopping = new AbortController();
  readonly #reportBefore: CrawlReport;
  #siteCrawl: SiteCrawl | undefined;
  #teacher: SiteTeacher | undefined;

  constructor(
    private readonly crawl: Crawl,
    private readonly context: JobContext,
  ) {
    this.id = crawl.id;
    this.#lease = new Lease(context.graph, crawl, context.workerId);
    this.#reportBefore = { problems: [], ...crawl.report, stats: { ...NO_STATS, ...crawl.report?.stats } };
    this.ended = this.#run()
      .finally(() => this.#teacher?.shelf.clear())
      .catch((error: unknown) => {
        if (isInterruption(error)) throw error;
        return this.#fail('INTERNAL_ERROR', messageOf(error));
      })
      .catch((error: unknown) => log(`${crawl.id} was cut short: ${messageOf(error)}`, 'warn'));
  }

  progress(): Progress {
    const report = this.#report();
    const pages = report.stats.pagesFetched - this.#reportBefore.stats.pagesFetched;
    return { id: this.id, report, isFurther: pages >= PAGES_OF_PROGRESS };
  }

  /** Gives the crawl back to the queue, unless it was cancelled. */
  stop(): void {
    this.#stopping.abort();
  }

  #report(): CrawlReport {
    return this.#siteCrawl?.report() ?? this.#reportBefore;
  }

  async #run(): Promise<void> {
    const { crawl } = this;
    const lease = this.#lease;
    if (crawl.attempts > MAX_ATTEMPTS) {
      const message = `It was started ${MAX_ATTEMPTS} times and got little further; each time its worker died, or it was redirected to another site.`;
      return this.#fail('TOO_MANY_ATTEMPTS', message);
    }
    if (crawl.outcome) return this.#finish(crawl.outcome);

    this.#siteCrawl = await this.#openSite();
    const hasEnded = await this.#siteCrawl.fetchPages();
    // A part of a site is judged as if it were the whole only when the rest will never come.
    if (!hasEnded && !(await lease.isCancelled())) return lease.giveBack(this.#report());
    const result = await this.#siteCrawl.conclude();
    if (result.end === 'MOVED') return lease.moveTo(result.url, this.#report());
    if (result.end === 'INTERRUPTED') return lease.giveBack(this.#report());
    await lease.noteOutcome(result.end, this.#report());
    return this.#finish(result.end);
  }

  async #openSite(): Promise<SiteCrawl> {
    const { crawl, context } = this;
    const { graph } = this.#lease;
    const store = new SiteStore(graph, crawl, context.writer);
    const tools = { ...context.tools, threads: carefulThreads(context.tools.threads, crawl, this.#lease) };
    const [known, teacher] = await Promise.all([
      store.open(),
      SiteTeacher.open(graph, crawl.siteId, tools.model?.name),
    ]);
    this.#teacher = teacher;
    return new SiteCrawl(tools, store, known, teacher, this.#stopping.signal);
  }

  async #finish(outcome: CrawlOutcome): Promise<void> {
    await this.context.resolver.drain();
    await this.#lease.finish(outcome, this.#report());
  }

  #fail(code: string, message: string): Promise<void> {
    const { stats, problems } = this.#report();
    return this.#lease.finish('FAILED', {
      stats: {
        ...stats,
        pagesWaiting: 0,
        problems: stats.problems + 1,
        problemCodes: [{ code, count: 1 }, ...stats.problemCodes],
      },
      problems: [{ url: this.crawl.url, code, message }, ...problems],
    });
  }
}
