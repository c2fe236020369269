import type { PageKind, SieveStage, Verdict } from './types.js';

export interface SitePage {
  url: string;
  verdict: Verdict;
  /** The site's other pages that this one links to. */
  links: string[];
}

/** Each page's final kind, with the whole site as evidence, in the order given. The order does not change a kind. */
export function settleKinds(pages: SitePage[]): { kind: PageKind; stage: SieveStage }[] {
  return pages.map(({ verdict: { kind, stage } }) => ({ kind, stage }));
}

/** Whether the site's evidence could still make this page a product page, so that its product is worth reading now. */
export function mayBeProduct(verdict: Verdict): boolean {
  return verdict.kind === 'product';
}

const MIN_LISTING_PROBABILITY = 0.05;

/** Whether the pages that this one presents are worth noting. */
export function mayBeListing({ probabilities }: Pick<Verdict, 'probabilities'>): boolean {
  return probabilities.listing >= MIN_LISTING_PROBABILITY;
}
