import { priceSpread } from './prices.js';
import type { Profile } from './profile.js';
import { compareTraits, significantDigits } from './traits.js';
import type { Judgement } from './types.js';

/**
 * Make, model, year, fuel, gearbox, colour and price come to 11 bits, which two cars often share. With a mileage they
 * are enough, and so is a street with bedrooms and price.
 */
const BITS = { evenOdds: 12, merge: 14, mostForPrice: 4, farPrice: -6, identifier: 20 };
/** One dealer or agent may ask this much more than another. */
const USUAL_SPREAD = 1.15;

function priceBits(a: Profile, b: Profile): number {
  const spread = priceSpread(a, b);
  if (spread === 1) return Math.min(BITS.mostForPrice, 1 + significantDigits(a.price ?? 0));
  return spread && spread > USUAL_SPREAD ? BITS.farPrice : 0;
}

/** Judges two flats or two cars. The model knows nothing of them, so the score comes from the weight of what agrees. */
export function judgeIdentity(a: Profile, b: Profile, isIdentified: boolean): Judgement {
  const { bits: agreed, conflicts } = compareTraits(a.traits, b.traits);
  if (conflicts.length > 0) return { score: 0, merge: false };
  const bits = agreed + priceBits(a, b) + (isIdentified ? BITS.identifier : 0);
  return { score: 1 / (1 + 2 ** (BITS.evenOdds - bits)), merge: bits >= BITS.merge };
}
