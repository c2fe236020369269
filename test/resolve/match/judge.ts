import { Offer } from '../../../src/offers/offer.js';
import { blockingKeys } from '../../../src/resolve/match/blocking.js';
import { comparableOf } from '../../../src/resolve/match/comparable.js';
import { matchOffers } from '../../../src/resolve/match/match-offers.js';
import { profileOf } from '../../../src/resolve/match/profile.js';

const offerOf = (given) => Offer.parse(typeof given === 'string' ? { name: given } : given);

/** Takes two offers, or just their names. */
export async function judge(a, b) {
  const [verdict] = await matchOffers([{ left: offerOf(a), right: offerOf(b) }]);
  return verdict;
}

export function shareKey(a, b) {
  const [left, right] = [a, b].map((given) => blockingKeys(profileOf(comparableOf(offerOf(given)))));
  return left.some((key) => right.includes(key));
}
