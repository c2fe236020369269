import { compareText, sumOf, uniqueBy } from '../collections.js';
import type { PageKind, SieveStage } from '../sieve/types.js';
import type { CrawlStats, KnownPage, VisitTrace } from './types.js';

/** What stays in memory of a visit. */
export interface Visited extends Pick<VisitTrace, 'outcome' | 'wasProduct'>, Pick<KnownPage, 'kind' | 'hasSubject'> {
  /** The stage of the sieve that gave the page its kind. */
  stage: SieveStage;
  /** What it seemed to be, seen alone. */
  ownKind: PageKind;
  pricedRows: number;
}

type Counts = Pick<
  CrawlStats,
  'pagesFetched' | 'pagesUnchanged' | 'pagesRendered' | 'productPages' | 'listingPages' | 'decisions'
> & { rows: number };

export function summarise({ kind, hasSubject, verdict, listing }: KnownPage, trace: VisitTrace): Visited {
  const { outcome, wasProduct } = trace;
  const pricedRows = listing && !listing.isUnpriced ? listing.rowCount : 0;
  return { kind, hasSubject, outcome, wasProduct, stage: verdict.stage, ownKind: verdict.kind, pricedRows };
}

/** The pages that a crawl has fetched, by their keys. Pages that went alike share one entry, which counts them. */
export class Visits {
  readonly #groups = new Map<string, { visited: Visited; pages: number }>();
  readonly #groupOf = new Map<string, { visited: Visited; pages: number }>();

  get size(): number {
    return this.#groupOf.size;
  }

  has(key: string): boolean {
    return this.#groupOf.has(key);
  }

  get(key: string): Visited | undefined {
    return this.#groupOf.get(key)?.visited;
  }

  set(key: string, visited: Visited): void {
    const former = this.#groupOf.get(key);
    if (former) former.pages -= 1;
    const name = Object.values(visited).join();
    const group = this.#groups.getOrInsert(name, { visited, pages: 0 });
    group.pages += 1;
    this.#groupOf.set(key, group);
  }

  /** A row counts once for each page that shows it. */
  get counts(): Counts {
    const groups = [...this.#groups.values()].filter(({ pages }) => pages > 0);
    const sum = (amountOf: (visited: Visited) => number | boolean): number =>
      sumOf(groups, ({ visited, pages }) => pages * Number(amountOf(visited)));
    const decisions = uniqueBy(groups, ({ visited }) => visited.stage + visited.kind)
      .map(({ visited: { stage, kind } }) => ({
        stage,
        kind,
        pages: sum((one) => one.stage === stage && one.kind === kind),
      }))
      .sort((a, b) => compareText(a.stage, b.stage) || compareText(a.kind, b.kind));
    return {
      pagesFetched: this.size,
      pagesUnchanged: sum(({ outcome }) => outcome === 'unchanged'),
      pagesRendered: sum(({ outcome }) => outcome === 'rendered'),
      productPages: sum(({ kind }) => kind === 'product'),
      listingPages: sum(({ kind }) => kind === 'listing'),
      rows: sum(({ pricedRows }) => pricedRows),
      decisions,
    };
  }
}
