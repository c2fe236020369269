import { sumOf } from '../../collections.js';
import { loadModel, type Model } from '../../inference/load-model.js';

/** The weight that fitting starts from and is drawn back to, and the measure, between 0 and 1. */
export type Feature<Candidate> = [prior: number, measure: (candidate: Candidate) => number | boolean];

export interface Ranked<Candidate> {
  candidate: Candidate;
  probability: number;
}

/** Chooses among a page's candidates for one field, or none of them: a softmax over weighted features. */
export class Ranker<Candidate> {
  readonly file: string;
  readonly #model: Model;

  constructor(
    readonly field: string,
    readonly features: Record<string, Feature<Candidate>>,
  ) {
    this.file = `product-${field}.onnx`;
    this.#model = loadModel(this.file);
  }

  /** A row for each candidate, and a last row of zeros that stands for none. */
  rowsOf(candidates: readonly Candidate[]): Float32Array {
    const features = Object.values(this.features);
    const rows = new Float32Array((candidates.length + 1) * features.length);
    let at = 0;
    for (const candidate of candidates) for (const [, measure] of features) rows[at++] = Number(measure(candidate));
    return rows;
  }

  /** Likeliest first. What the probabilities leave to 1 is the chance that none is right. */
  async rank(candidates: readonly Candidate[]): Promise<Ranked<Candidate>[]> {
    if (candidates.length === 0) return [];
    const probabilities = await this.#model(this.rowsOf(candidates), Object.keys(this.features).length);
    return candidates
      .map((candidate, i) => ({ candidate, probability: probabilities[i] ?? 0 }))
      .sort((a, b) => b.probability - a.probability);
  }
}

export function totalProbability<Candidate>(
  ranked: Ranked<Candidate>[],
  test: (candidate: Candidate) => boolean,
): number {
  return sumOf(ranked, ({ candidate, probability }) => (test(candidate) ? probability : 0));
}

export function chanceOfNone(ranked: Ranked<unknown>[]): number {
  return 1 - totalProbability(ranked, () => true);
}

/** 0 for nothing and 1 from `full` up, on a logarithmic scale. */
export function logScale(amount: number, full: number): number {
  return Math.min(1, Math.log1p(Math.max(0, amount)) / Math.log1p(full));
}
