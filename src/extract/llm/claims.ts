import type { Line } from '../product/area/lines.js';
import { CONFIDENCE } from '../product/found.js';
import type { Fact } from '../specs/pair.js';
import type { Source } from '../templates/findings.js';
import { findSpec } from '../templates/labelled-specs.js';
import type { AnsweredProduct } from './answer.js';

const LEAST_CONFIDENCE = 0.5;

/** Undefined where the model itself is in doubt. A confidence above 1 means nothing, and counts as the least. */
export function sourceOf({ confidence }: { confidence: number }): Source | undefined {
  if (confidence < LEAST_CONFIDENCE) return undefined;
  return { method: 'llm', confidence: confidence > 1 ? LEAST_CONFIDENCE : Math.min(confidence, CONFIDENCE.labelled) };
}

/** The specifications that the lines bear out. */
export function factsOf(lines: Line[], { specs }: AnsweredProduct): Fact[] {
  return specs.flatMap((spec) => {
    const source = sourceOf(spec);
    const statement = source && findSpec(lines, spec);
    return statement ? { ...statement, ...source } : [];
  });
}
