import { setTimeout as sleep } from 'node:timers/promises';
import { batchesOf, compareText, groupBy } from '../collections.js';
import { decideCompany } from '../extract/company/read-company.js';
import { describeCompany, ensureCompany } from '../graph/companies.js';
import type { Crawl } from '../graph/crawls.js';
import type { Graph } from '../graph/graph.js';
import { changeKinds, knownPages, markPagesGone, savePages } from '../graph/pages.js';
import { settleKinds } from '../sieve/settle-kinds.js';
import type { PageKind, SieveStage } from '../sieve/types.js';
import { pageKeyOf } from '../values/url.js';
import { SiteRows } from './site-rows.js';
import type { CrawlStats, KnownPage, PageVisit } from './types.js';

const BATCH_SIZE = 200;
/** Neo4j writes many pages in one transaction far faster than one in each. */
const GATHER_MILLIS = 200;
const PAGES_THAT_DESCRIBE_COMPANY = 30;

/** Shortest addresses first: the home page, then such as `/about` and `/imprint`. */
function nearestHome(pages: KnownPage[]): KnownPage[] {
  const measured = pages.map((page) => ({ page, key: pageKeyOf(page.url) }));
  const steps = (key: string): number => key.split(/[/?]/).length;
  measured.sort((a, b) => steps(a.key) - steps(b.key) || a.key.length - b.key.length || compareText(a.key, b.key));
  return measured.slice(0, PAGES_THAT_DESCRIBE_COMPANY).map(({ page }) => page);
}

/** One site's pages during a crawl: those that the graph knew, and those that the crawl writes to it. */
export class SiteStore {
  /** The pages that this crawl fetched, with the stage of the sieve that gave each its kind. */
  readonly visited = new Map<string, SieveStage>();
  readonly #productsBefore: Set<string>;
  readonly #rows: SiteRows;
  #unsaved: PageVisit[] = [];
  #saving: Promise<void> = Promise.resolve();
  #hasCompany = false;

  private constructor(
    private readonly graph: Graph,
    private readonly crawl: Crawl,
    /** By `pageKeyOf`. */
    readonly pages: Map<string, KnownPage>,
  ) {
    this.#productsBefore = new Set([...pages].filter(([, { kind }]) => kind === 'product').map(([key]) => key));
    this.#rows = new SiteRows(graph, crawl);
  }

  static async open(graph: Graph, crawl: Crawl): Promise<SiteStore> {
    const pages = await knownPages(graph.read, crawl.siteId);
    return new SiteStore(graph, crawl, new Map(pages.map((page) => [pageKeyOf(page.url), page])));
  }

  /** Waits only when the database has fallen behind. Once a write has failed, every call throws. */
  async save(key: string, visit: PageVisit): Promise<void> {
    this.pages.set(key, visit.page);
    this.visited.set(key, visit.page.verdict.stage);
    if (this.#unsaved.push(visit) === 1) {
      this.#saving = this.#saving.then(() => this.#saveBatch(visit.page.url));
      // The failure is reported to whoever waits next.
      this.#saving.catch(() => undefined);
    }
    if (this.#unsaved.length >= BATCH_SIZE) await this.#saving;
  }

  flush(): Promise<void> {
    return this.#saving;
  }

  async markGone(keys: string[]): Promise<void> {
    const ids = keys.flatMap((key) => this.pages.get(key)?.id ?? []);
    for (const batch of batchesOf(ids, BATCH_SIZE)) await markPagesGone(this.graph.write, batch);
    for (const key of keys) this.pages.delete(key);
  }

  /** Lets the site as a whole overrule what each fetched page seemed to be, and name its company. */
  async settle(isComplete: boolean): Promise<void> {
    const pages = [...this.pages];
    const settled = settleKinds(pages.map(([, page]) => page));
    const changes: Pick<KnownPage, 'id' | 'kind'>[] = [];
    for (const [index, [key, page]] of pages.entries()) {
      const decision = settled[index];
      if (!decision || !this.visited.has(key)) continue;
      const kind: PageKind = decision.kind === 'product' && !page.hasSubject ? 'other' : decision.kind;
      this.visited.set(key, decision.stage);
      const isChanged = kind !== page.kind && (isComplete || !this.#productsBefore.has(key));
      // Its record was held back, since the page alone did not look like a product's.
      const isVouchedFor = kind === 'product' && page.verdict.kind !== 'product';
      if (!isChanged && !isVouchedFor) continue;
      page.kind = kind;
      changes.push({ id: page.id, kind });
    }
    for (const batch of batchesOf(changes, BATCH_SIZE)) await changeKinds(this.graph, this.crawl.id, batch);
    const visited = pages.flatMap(([key, page]) => (this.visited.has(key) ? [page] : []));
    await this.#rows.settle([...this.pages.values()], visited, isComplete);
    if (this.visited.size > 0) await this.#describeCompany();
  }

  countKinds(): Pick<CrawlStats, 'productPages' | 'listingPages' | 'records' | 'decisions' | 'listingQuality'> {
    const visits = [...this.visited].map(([key, stage]) => ({ stage, kind: this.pages.get(key)?.kind ?? 'other' }));
    const count = (kind: PageKind): number => visits.filter((visit) => visit.kind === kind).length;
    const decisions = [...groupBy(visits, ({ stage, kind }) => `${stage} ${kind}`)]
      .sort(([a], [b]) => compareText(a, b))
      .flatMap(([, alike]) => (alike[0] ? [{ ...alike[0], pages: alike.length }] : []));
    const { rows = this.#rowsSoFar(), quality: listingQuality } = this.#rows.totals ?? {};
    const productPages = count('product');
    return { productPages, listingPages: count('listing'), records: productPages + rows, decisions, listingQuality };
  }

  /** Until the crawl ends, a row counts once for each page that shows it. */
  #rowsSoFar(): number {
    let rows = 0;
    for (const key of this.visited.keys()) {
      const { listing } = this.pages.get(key) ?? {};
      if (listing && !listing.isUnpriced) rows += listing.rowCount;
    }
    return rows;
  }

  async #saveBatch(firstUrl: string): Promise<void> {
    await sleep(GATHER_MILLIS);
    if (!this.#hasCompany) {
      await ensureCompany(this.graph, this.crawl, firstUrl);
      // A first name, to show while the crawl runs.
      if (!this.crawl.ownerId) await this.#describeCompany();
      this.#hasCompany = true;
    }
    await savePages(this.graph, this.crawl.siteId, this.#unsaved.splice(0), this.#rows.isSpokenFor);
  }

  #describeCompany(): Promise<void> {
    return describeCompany(this.graph, this.crawl.siteId, decideCompany(nearestHome([...this.pages.values()])));
  }
}
