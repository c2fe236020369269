import { batchesOf } from '../../collections.js';
import { loadModel } from '../../inference/load-model.js';
import { type Comparison, compare } from './comparison.js';
import { conflictIn } from './conflicts.js';
import { doubtsIn } from './doubts.js';
import { featuresOf, ROW_WIDTH } from './features.js';
import { sharedIdentifier } from './identifiers.js';
import { judgeIdentity } from './identity.js';
import type { Profile } from './profile.js';
import type { Judgement } from './types.js';

export type Pair = readonly [Profile, Profile];

export const MODEL_FILE = 'match.onnx';
/** A wrong merge is worse than a missed one. */
const MERGE_SCORE = 0.75;
/** Few enough that their comparisons are freed young. */
const PAIRS_AT_ONCE = 128;

const model = loadModel(MODEL_FILE);

function judgementOf(comparison: Comparison, probability: number): Judgement {
  const { profile: a, other: b } = comparison.sides[0];
  const isIdentified = sharedIdentifier(a, b) !== undefined;
  const { score, merge } =
    a.traits || b.traits
      ? judgeIdentity(a, b, isIdentified)
      : {
          score: probability,
          merge: isIdentified || (probability >= MERGE_SCORE && doubtsIn(comparison).length === 0),
        };
  const veto = conflictIn(comparison)?.veto;
  return veto ? { score, merge: false, veto } : { score, merge };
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
