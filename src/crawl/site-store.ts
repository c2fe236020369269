import type { Crawl } from '../graph/crawls.js';
import type { Graph } from '../graph/graph.js';
import { storedPages, storedRows } from '../graph/stored-pages.js';
import { pageKeyOf } from '../values/url.js';
import { KnownPages } from './known-pages.js';
import type { PageWriter } from './page-writer.js';
import { introduceCompany, PagesNearHome } from './site-company.js';
import { SiteRows } from './site-rows.js';
import type { CrawlStats, KnownPage, PageBrief, PageVisit, VisitTrace } from './types.js';
import { summarise, Visits } from './visits.js';

const hasNewRows = ({ listing }: KnownPage, { outcome }: VisitTrace): boolean =>
  listing !== undefined && !listing.isUnpriced && outcome !== 'unchanged';

/** One site's pages during a crawl, by `pageKeyOf`. The graph holds them; memory holds little more than their keys. */
export class SiteStore {
  /** The pages that this crawl fetched, before an interruption too. */
  readonly visits = new Visits();
  readonly nearHome = new PagesNearHome();
  readonly known: KnownPages;
  readonly rows: SiteRows;
  /** The visits from before an interruption that the crawl has not come back to yet. */
  readonly #toReplay = new Set<string>();
  #company: Promise<void> | undefined;
  #saving: Promise<void> = Promise.resolve();
  #failure: Error | undefined;

  constructor(
    /** Refuses writes once the crawl has passed to another worker. */
    readonly graph: Graph,
    readonly crawl: Crawl,
    private readonly writer: PageWriter,
  ) {
    this.known = new KnownPages(graph.read, crawl.id);
    this.rows = new SiteRows(graph, crawl);
  }

  /** Takes note of the pages that are stored already, and gives what a crawl starts from. */
  async open(): Promise<PageBrief[]> {
    const briefs: PageBrief[] = [];
    const readLists: string[] = [];
    for await (const { page, trace } of storedPages(this.graph.read, this.crawl)) {
      const { url, depth, kind, listing, scriptTemplate, isRendered, isSiteUnlisted } = page;
      briefs.push({ url, depth, kind, template: listing?.template, scriptTemplate, isRendered, isSiteUnlisted });
      const key = pageKeyOf(url);
      this.known.add(key);
      if (!trace) continue;
      this.visits.set(key, summarise(page, trace));
      this.#toReplay.add(key);
      if (hasNewRows(page, trace)) readLists.push(page.id);
    }
    await this.rows.recall(readLists);
    return briefs;
  }

  /** Whether this very attempt has dealt with the page. */
  isDone(key: string): boolean {
    return this.visits.has(key) && !this.#toReplay.has(key);
  }

  /** The visit that this crawl stored before it was interrupted. */
  async replay(key: string, page: KnownPage, trace: VisitTrace): Promise<PageVisit> {
    const rows = hasNewRows(page, trace) ? await storedRows(this.graph.read, [page.id]) : undefined;
    this.#toReplay.delete(key);
    return { page, trace, rows };
  }

  /** Waits only when the database has fallen behind. Once a write has failed, every call throws. */
  async save(key: string, visit: PageVisit): Promise<void> {
    const { graph, crawl, writer } = this;
    this.visits.set(key, summarise(visit.page, visit.trace));
    this.#toReplay.delete(key);
    this.nearHome.add(key);
    this.#company ??= introduceCompany(graph, crawl, visit);
    this.#saving = this.#company
      .then(() => writer.save({ ...visit, crawl, isSpokenFor: this.rows.isSpokenFor }))
      .catch((error: Error) => void (this.#failure ??= error));
    if (writer.isBehind || this.#failure) await this.flush();
  }

  async flush(): Promise<void> {
    await this.#company?.catch(() => undefined);
    this.writer.hurry();
    await this.#saving;
    if (this.#failure) throw this.#failure;
  }

  stats(): Partial<CrawlStats> & Pick<CrawlStats, 'records'> {
    const { rows: rowsSoFar, ...counts } = this.visits.counts;
    const { rows = rowsSoFar, quality: listingQuality } = this.rows.totals ?? {};
    return { ...counts, records: counts.productPages + rows, listingQuality };
  }
}
