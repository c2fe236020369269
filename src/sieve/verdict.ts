import type { PathAnswer } from './path-segments.js';
import { type Answers, likeliestKind, logit, probabilitiesOf, reweigh, sigmoid } from './probabilities.js';
import type { SieveInput } from './read-evidence.js';
import type { KindProbabilities, PageKind, SieveStage, Verdict } from './types.js';

export interface ModelAnswers {
  url: Answers;
  html: Answers;
}

/** The HTML model sees the path's sections too, so the URL's words add little. It is calibrated with this weight. */
export const URL_WEIGHT = 0.15;

/** Users know their sites: only a page that is plainly something else overrules their segment. */
const USER_FACTORS: Record<PathAnswer, KindProbabilities> = {
  product: { product: 300, listing: 20, other: 1 },
  cleared: { product: 1, listing: 1, other: 300 },
};
/** Well under the measured ratio of about 250, because the model has seen the page's prices too. */
const OWN_PRICE_FACTORS: KindProbabilities = { product: 20, listing: 1, other: 1 };
const KIND_BY_PATH: Record<PathAnswer, PageKind> = { product: 'product', cleared: 'other' };
/** Below this, the pages that a page presents are not worth noting. */
const MIN_LISTING_PROBABILITY = 0.03;

function withUrl(html: number, url: number): number {
  return sigmoid(logit(html) + URL_WEIGHT * logit(url));
}

function stageOf(kind: PageKind, byUrl: PageKind, builtInPath?: PathAnswer, userPath?: PathAnswer): SieveStage {
  if (userPath && KIND_BY_PATH[userPath] === kind) return 'path';
  if (byUrl !== kind) return 'html';
  return builtInPath && KIND_BY_PATH[builtInPath] === kind ? 'path' : 'url';
}

/** Every stage is heard, so that a later one can overrule an early yes or no. */
export function verdictOf(evidence: SieveInput, { url, html }: ModelAnswers, userPath?: PathAnswer): Verdict {
  const fitted = probabilitiesOf([withUrl(html[0], url[0]), withUrl(html[1], url[1])]);
  const probabilities = userPath ? reweigh(fitted, USER_FACTORS[userPath]) : fitted;
  const kind = likeliestKind(probabilities);
  return {
    kind,
    stage: stageOf(kind, likeliestKind(probabilitiesOf(url)), evidence.builtInPath, userPath),
    probabilities,
    byUserSegment: userPath !== undefined,
    template: evidence.template,
    shows: probabilities.listing >= MIN_LISTING_PROBABILITY ? evidence.shows() : [],
  };
}

/** For a page whose records show that it is there for them. */
export function asListing(verdict: Verdict): Verdict {
  if (verdict.kind === 'listing') return verdict;
  const probabilities = reweigh(verdict.probabilities, {
    product: 1,
    listing: 9 / Math.max(verdict.probabilities.listing, 1e-9),
    other: 1,
  });
  return { ...verdict, kind: 'listing', probabilities, stage: 'html' };
}

/** Rescues a page that was not called a product, once extraction is sure that it has a price of its own. */
export function withOwnPrice(verdict: Verdict): Verdict {
  if (verdict.kind === 'product') return verdict;
  const probabilities = reweigh(verdict.probabilities, OWN_PRICE_FACTORS);
  const kind = likeliestKind(probabilities);
  return { ...verdict, kind, probabilities, stage: kind === verdict.kind ? verdict.stage : 'html' };
}
