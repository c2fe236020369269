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
