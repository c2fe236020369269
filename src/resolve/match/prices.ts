import type { Profile } from './profile.js';
import { VOCABULARY } from './vocabulary.js';

/** The first price over the second. Across currencies it is rough, and without both rates there is none. */
export function priceRatio(a: Profile, b: Profile): number | undefined {
  if (!a.price || !b.price) return undefined;
  if (a.currency === b.currency) return a.price / b.price;
  const [rateOfA, rateOfB] = [VOCABULARY.perDollar.get(a.currency ?? ''), VOCABULARY.perDollar.get(b.currency ?? '')];
  return rateOfA && rateOfB ? a.price / rateOfA / (b.price / rateOfB) : undefined;
}

/** The higher price over the lower. */
export function priceSpread(a: Profile, b: Profile): number | undefined {
  const ratio = priceRatio(a, b);
  return ratio && Math.max(ratio, 1 / ratio);
}
