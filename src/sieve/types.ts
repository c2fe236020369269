export type PageKind = 'product' | 'listing' | 'other';

export type KindProbabilities = Record<PageKind, number>;

/** The stage that first gave a page's final kind: every later stage agreed with it. */
export type SieveStage = 'path' | 'url' | 'html' | 'site';

/** What the sieve makes of one page, seen alone. It is stored with the page as JSON, so it stays small. */
export interface Verdict {
  kind: PageKind;
  stage: SieveStage;
  probabilities: KindProbabilities;
  /** One of the user's own segments matched, so the rest of the site has no say. */
  byUserSegment: boolean;
  /** Pages that are built alike agree in most places of it. */
  template: number[];
  /** Hashed addresses of the pages that it presents, if it may be a listing. */
  shows: number[];
}

/** Path segments that a user adds to the built-in lists. */
export interface ExtraSegments {
  /** Product pages lie under these. */
  product: string[];
  /** No products are expected under these. */
  cleared: string[];
}

export interface SitePage {
  url: string;
  verdict: Verdict;
  /** The site's other pages that this one links to. */
  links: string[];
}
