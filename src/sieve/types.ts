export type PageKind = 'product' | 'listing' | 'other';

export type KindProbabilities = Record<PageKind, number>;

/** The step of the sieve that settled a page's kind. */
export type SieveStage = 'path' | 'url' | 'html' | 'site';

/** What the sieve makes of one page, seen alone. It is stored with the page as JSON, so it stays small. */
export interface Verdict {
  kind: PageKind;
  stage: SieveStage;
  probabilities: KindProbabilities;
}

/** Path segments that a user adds to the built-in lists. */
export interface ExtraSegments {
  /** Product pages lie under these. */
  product: string[];
  /** No products are expected under these. */
  cleared: string[];
}
