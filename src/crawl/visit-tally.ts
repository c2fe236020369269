import { compareText } from '../collections.js';
import type { PageKind, SieveStage } from '../sieve/types.js';
import type { CrawlStats, KnownPage, VisitTrace } from './types.js';

/** What stays in memory of a visit. */
export interface Visited extends Pick<VisitTrace, 'outcome' | 'wasProduct'> {
  /** The stage of the sieve that gave the page its kind. */
  stage: SieveStage;
}

type Counts = Pick<CrawlStats, 'pagesUnchanged' | 'pagesRendered' | 'productPages' | 'listingPages' | 'decisions'>;

/** Counts a crawl's pages as they come, so that a report costs the same however many there are. */
export class VisitTally {
  /** A row counts once for each page that shows it. */
  rows = 0;
  readonly #outcomes = { read: 0, rendered: 0, unchanged: 0 };
  readonly #decisions = new Map<string, CrawlStats['decisions'][number]>();

  /** A `step` of -1 takes the page out again. */
  count({ kind, listing }: KnownPage, { stage, outcome }: Visited, step: 1 | -1): void {
    this.#outcomes[outcome] += step;
    if (listing && !listing.isUnpriced) this.rows += step * listing.rowCount;
    const key = `${stage} ${kind}`;
    this.#decisions.set(key, { stage, kind, pages: (this.#decisions.get(key)?.pages ?? 0) + step });
  }

  get counts(): Counts {
    const decisions = [...this.#decisions]
      .sort(([a], [b]) => compareText(a, b))
      .flatMap(([, decision]) => (decision.pages > 0 ? [decision] : []));
    const pagesOf = (wanted: PageKind): number =>
      decisions.reduce((sum, { kind, pages }) => sum + (kind === wanted ? pages : 0), 0);
    return {
      pagesUnchanged: this.#outcomes.unchanged,
      pagesRendered: this.#outcomes.rendered,
      productPages: pagesOf('product'),
      listingPages: pagesOf('listing'),
      decisions,
    };
  }
}
