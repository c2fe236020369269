import { batchesOf } from '../../collections.js';
import { loadModel } from '../../inference/load-model.js';
import { type Comparison, compare, shareCode } from './comparison.js';
import { conflictIn } from './conflicts.js';
import { doubtsIn } from './doubts.js';
import { featuresOf, ROW_WIDTH } from './features.js';
import { sharedIdentifier } from './identifiers.js';
import { judgeIdentity } from './identity.js';
import type { Profile } from './profile.js';
import type { Judgement } from './types.js';

export type Pair = readonly [Profile, Profile];

export const MODEL_FILE = 'match.onnx';
/**
 * The least scores for a merge. A wrong merge is worse than a missed one, so a pair needs the most unless it shares a
 * telling code, or is of two sellers: then clustering checks that no other offer of either fits as well.
 */
const MERGE_SCORE = { withCode: 0.5, ofTwoSellers: 0.6, other: 0.8 };
/** Few enough that their comparisons are freed young. */
const PAIRS_AT_ONCE = 128;

const model = loadModel(MODEL_FILE);

function leastScoreFor(comparison: Comparison): number {
  const { profile: a, other: b } = comparison.sides[0];
  if (shareCode(comparison)) return MERGE_SCORE.withCode;
  return a.source && b.source && a.source !== b.source ? MERGE_SCORE.ofTwoSellers : MERGE_SCORE.other;
}

function judgementOf(comparison: Comparison, score: number): Judgement {
  const { profile: a, other: b } = comparison.sides[0];
  const isIdentified = sharedIdentifier(a, b) !== undefined;
  const judgement =
    a.traits || b.traits
      ? judgeIdentity(a, b, isIdentified)
      : { score, merge: isIdentified || (score >= leastScoreFor(comparison) && doubtsIn(comparison).length === 0) };
  const veto = conflictIn(comparison)?.veto;
  return veto ? { score: judgement.score, merge: false, veto } : judgement;
}

/** A judgement is symmetric, and depends on its two records alone. */
export async function judgePairs(pairs: readonly Pair[]): Promise<Judgement[]> {
  const judgements: Judgement[] = [];
  for (const batch of batchesOf(pairs, PAIRS_AT_ONCE)) {
    const comparisons = batch.map(([a, b]) => compare(a, b));
    const probabilities = await model(featuresOf(comparisons), ROW_WIDTH);
    judgements.push(...comparisons.map((comparison, i) => judgementOf(comparison, probabilities[i] ?? 0)));
  }
  return judgements;
}
