import type { Offer } from '../../offers/offer.js';
import { offerRecorder } from '../../offers/offer-records.js';
import { areCopies, haveOneSource, LISTED_APART } from '../same-source.js';
import type { SourcedRecord } from '../types.js';
import { sharedIdentifier } from './identifiers.js';
import { judgePairs, type Pair } from './judge.js';
import { profileOf } from './profile.js';
import { reasonsFor } from './reasons.js';
import type { Judgement } from './types.js';

export interface OfferPair {
  left: Offer;
  right: Offer;
}

export interface PairVerdict extends Judgement {
  reasons: string[];
}

const SCORE_DECIMALS = 4;

function verdictOf([left, right]: [SourcedRecord, SourcedRecord], pair: Pair, judgement: Judgement): PairVerdict {
  const score = Number(judgement.score.toFixed(SCORE_DECIMALS));
  const reasons = reasonsFor(...pair, judgement);
  if (judgement.merge && haveOneSource(left, right) && !sharedIdentifier(...pair) && !areCopies(left, right)) {
    return { score, merge: false, reasons: [LISTED_APART, ...reasons] };
  }
  return { ...judgement, score, reasons };
}

/** What an import would make of each pair, if the graph held nothing else, and why. */
export async function matchOffers(offerPairs: OfferPair[]): Promise<PairVerdict[]> {
  const recorder = offerRecorder();
  function recordOf(offer: Offer): SourcedRecord {
    const { id, seller, content } = recorder(offer);
    return { ...content, id, source: seller?.id };
  }
  const records = offerPairs.map(({ left, right }): [SourcedRecord, SourcedRecord] => [
    recordOf(left),
    recordOf(right),
  ]);
  const pairs = records.map(([left, right]): Pair => [profileOf(left), profileOf(right)]);
  const judgements = await judgePairs(pairs);
  return records.map((both, i) => verdictOf(both, pairs[i] as Pair, judgements[i] as Judgement));
}
