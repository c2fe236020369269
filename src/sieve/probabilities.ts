import type { KindProbabilities, PageKind } from './types.js';

/** Both models answer two questions: is it a product page, and if it is not, is it a listing? */
export type Answers = [product: number, listingOtherwise: number];

/** A little under a half, because a missed product is lost, while extraction can still reject a false one. */
export const PRODUCT_THRESHOLD = 0.45;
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

export function answersOf({ product, listing, other }: KindProbabilities): Answers {
  return [product, listing + other === 0 ? 0 : listing / (listing + other)];
}

/** Bayes' rule: each kind becomes so many times likelier. */
export function reweigh(probabilities: KindProbabilities, factors: KindProbabilities): KindProbabilities {
  const weight = (kind: PageKind): number => probabilities[kind] * factors[kind];
  const total = weight('product') + weight('listing') + weight('other');
  return { product: weight('product') / total, listing: weight('listing') / total, other: weight('other') / total };
}

export function likeliestKind({ product, listing, other }: KindProbabilities): PageKind {
  if (product >= PRODUCT_THRESHOLD) return 'product';
  return listing > other ? 'listing' : 'other';
}
