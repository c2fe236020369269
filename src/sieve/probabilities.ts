import type { KindProbabilities, PageKind } from './types.js';

export const PAGE_KINDS: PageKind[] = ['product', 'listing', 'other'];

/** Both models answer two questions: is it a product page, and if it is not, is it a listing? */
export type Answers = [product: number, listingOtherwise: number];

/** Nothing is so certain that no evidence could change it. */
const MIN_PROBABILITY = 1e-4;

export function logit(probability: number): number {
  const bounded = Math.min(Math.max(probability, MIN_PROBABILITY), 1 - MIN_PROBABILITY);
  return Math.log(bounded / (1 - bounded));
}

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function probabilitiesOf([product, listingOtherwise]: Answers): KindProbabilities {
  return { product, listing: (1 - product) * listingOtherwise, other: (1 - product) * (1 - listingOtherwise) };
}

/** Bayes' rule: each kind becomes so many times likelier. */
export function reweigh(probabilities: KindProbabilities, factors: KindProbabilities): KindProbabilities {
  const weight = (kind: PageKind): number => probabilities[kind] * factors[kind];
  const total = weight('product') + weight('listing') + weight('other');
  return { product: weight('product') / total, listing: weight('listing') / total, other: weight('other') / total };
}

export function likeliest(probabilities: KindProbabilities): PageKind {
  return PAGE_KINDS.reduce((best, kind) => (probabilities[kind] > probabilities[best] ? kind : best));
}
