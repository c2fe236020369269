import { batchesOf } from '../collections.js';
import type { Crawl } from '../graph/crawls.js';
import type { Graph } from '../graph/graph.js';
import { changeDepths, changeKinds, markPagesGone } from '../graph/pages.js';
import { storedPages, storedRows } from '../graph/stored-pages.js';
import { settleKinds } from '../sieve/settle-kinds.js';
import type { PageKind } from '../sieve/types.js';
import { pageKeyOf } from '../values/url.js';
import { LinkTable } from './link-table.js';
import type { PageWriter } from './page-writer.js';
import { introduceCompany, settleCompany } from './site-company.js';
import { SiteRows } from './site-rows.js';
import type { CrawlStats, KnownPage, PageVisit, VisitTrace } from './types.js';
import { type Visited, VisitTally } from './visit-tally.js';

const BATCH_SIZE = 200;

const hasNewRows = ({ listing }: KnownPage, { outcome }: VisitTrace): boolean =>
  listing !== undefined && !listing.isUnpriced && outcome !== 'unchanged';

/** One site's pages during a crawl, by `pageKeyOf`: those that the graph knew, and those that the crawl writes to it. */
export class SiteStore {
  readonly pages = new Map<string, KnownPage>();
  /** The pages that this crawl fetched, before an interruption too. */
  readonly visited = new Map<string, Visited>();
  readonly links = new LinkTable();
  /** The visits from before an interruption that the crawl has not come back to yet. */
  readonly #toReplay = new Map<string, VisitTrace>();
  readonly #tally = new VisitTally();
  readonly #rows: SiteRows;
  #company: Promise<void> | undefined;
  #saving: Promise<void> = Promise.resolve();
  #failure: Error | undefined;

  private constructor(
    /** Refuses writes once the crawl has passed to another worker. */
    readonly graph: Graph,
    readonly crawl: Crawl,
    private readonly writer: PageWriter,
  ) {
    this.#rows = new SiteRows(graph, crawl);
  }

  static async open(graph: Graph, crawl: Crawl, writer: PageWriter): Promise<SiteStore> {
    const store = new SiteStore(graph, crawl, writer);
    const readLists: string[] = [];
    for await (const { page, trace } of storedPages(graph.read, crawl)) {
      const key = pageKeyOf(page.url);
      store.#keep(key, page, trace);
      if (trace) store.#toReplay.set(key, trace);
      if (trace && hasNewRows(page, trace)) readLists.push(page.id);
    }
    await store.#rows.recall(readLists);
    return store;
  }

  /** A plain copy, with its links unpacked. */
  known(key: string): KnownPage | undefined {
    const page = this.pages.get(key);
    return page && { ...page, links: page.links };
  }

  /** The visit that this crawl stored before it was interrupted. Each is given once. */
  async replay(key: string): Promise<PageVisit | undefined> {
    const trace = this.#toReplay.get(key);
    const page = trace && this.known(key);
    if (!trace || !page) return undefined;
    this.#toReplay.delete(key);
    return { page, trace, rows: hasNewRows(page, trace) ? await storedRows(this.graph.read, [page.id]) : undefined };
  }

  /** Waits only when the database has fallen behind. Once a write has failed, every call throws. */
  async save(key: string, visit: PageVisit): Promise<void> {
    const { graph, crawl, writer } = this;
    const wasProduct = this.visited.get(key)?.wasProduct ?? this.pages.get(key)?.kind === 'product';
    const trace = { ...visit.trace, wasProduct };
    // Only following a page needs these, and that is done.
    this.#keep(key, { ...visit.page, skipped: undefined, searches: undefined }, trace);
    this.#company ??= introduceCompany(graph, crawl, visit);
    this.#saving = this.#company
      .then(() => writer.save({ ...visit, trace, crawl, isSpokenFor: this.#rows.isSpokenFor }))
      .catch((error: Error) => void (this.#failure ??= error));
    if (writer.isBehind || this.#failure) await this.flush();
  }

  async flush(): Promise<void> {
    await this.#company?.catch(() => undefined);
    this.writer.hurry();
    await this.#saving;
    if (this.#failure) throw this.#failure;
  }

  async markGone(keys: string[]): Promise<void> {
    const ids = keys.flatMap((key) => this.pages.get(key)?.id ?? []);
    for (const batch of batchesOf(ids, BATCH_SIZE)) await markPagesGone(this.graph.write, batch);
    for (const key of keys) this.pages.delete(key);
  }

  /** Lets the site as a whole overrule what each fetched page seemed to be, and name its company. `review` mends its products. */
  async settle(isComplete: boolean, depthOf: (url: string) => number, review: () => Promise<void>): Promise<void> {
    await this.#settleKinds(isComplete);
    await review();
    const visited = [...this.visited.keys()].flatMap((key) => this.pages.get(key) ?? []);
    // A shorter way to a page may be found after it was stored.
    const nearer = visited.flatMap(({ id, url, depth }) => (depthOf(url) < depth ? [{ id, depth: depthOf(url) }] : []));
    for (const batch of batchesOf(nearer, BATCH_SIZE)) await changeDepths(this.graph.write, batch);
    await this.#rows.settle([...this.pages.values()], visited, isComplete);
    if (visited.length > 0) await settleCompany(this.graph, this.crawl, this.pages);
  }

  stats(): Partial<CrawlStats> & Pick<CrawlStats, 'records'> {
    const { counts } = this.#tally;
    const { rows = this.#tally.rows, quality: listingQuality } = this.#rows.totals ?? {};
    return { ...counts, pagesFetched: this.visited.size, records: counts.productPages + rows, listingQuality };
  }

  #keep(key: string, page: KnownPage, trace: VisitTrace | undefined): void {
    const [pageBefore, visitBefore] = [this.pages.get(key), this.visited.get(key)];
    if (pageBefore && visitBefore) this.#tally.count(pageBefore, visitBefore, -1);
    this.pages.set(key, this.links.pack(page));
    if (!trace) return;
    const visited = { stage: page.verdict.stage, outcome: trace.outcome, wasProduct: trace.wasProduct };
    this.visited.set(key, visited);
    this.#tally.count(page, visited, 1);
  }

  async #settleKinds(isComplete: boolean): Promise<void> {
    const settled = settleKinds([...this.pages.values()]);
    const changes: Pick<KnownPage, 'id' | 'kind'>[] = [];
    for (const [index, [key, page]] of [...this.pages].entries()) {
      const [decision, visited] = [settled[index], this.visited.get(key)];
      if (!decision || !visited) continue;
      const kind: PageKind = decision.kind === 'product' && !page.hasSubject ? 'other' : decision.kind;
      const isChanged = kind !== page.kind && (isComplete || !visited.wasProduct);
      // Its record was held back, since the page alone did not look like a product's.
      const isVouchedFor = kind === 'product' && page.verdict.kind !== 'product';
      this.#tally.count(page, visited, -1);
      visited.stage = decision.stage;
      if (isChanged || isVouchedFor) {
        page.kind = kind;
        changes.push({ id: page.id, kind });
      }
      this.#tally.count(page, visited, 1);
    }
    for (const batch of batchesOf(changes, BATCH_SIZE)) await changeKinds(this.graph, this.crawl.id, batch);
  }
}
