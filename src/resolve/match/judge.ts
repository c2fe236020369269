import { loadModel } from '../../inference/load-model.js';
import { featuresOf } from './features.js';
import type { Profile } from './profile.js';
import type { Judgement, Veto } from './types.js';

export type Pair = readonly [Profile, Profile];

const MERGE_SCORE = 0.85;

const model = loadModel('match.onnx');

function vetoOf(a: Profile, b: Profile): Veto | undefined {
  if (a.gtin && b.gtin && a.gtin !== b.gtin) return 'gtin';
  return a.source && a.source === b.source && a.sku && b.sku && a.sku !== b.sku ? 'sku' : undefined;
}

/** A judgement is symmetric, and depends on its two records alone. */
export async function judgePairs(pairs: readonly Pair[]): Promise<Judgement[]> {
  if (pairs.length === 0) return [];
  const features = Float32Array.from(pairs.flatMap(([a, b]) => featuresOf(a, b)));
  const scores = await model(features, features.length / pairs.length);
  return pairs.map(([a, b], i) => {
    const [score, veto] = [scores[i] ?? 0, vetoOf(a, b)];
    return { score, merge: !veto && (score >= MERGE_SCORE || (!!a.gtin && a.gtin === b.gtin)), veto };
  });
}
