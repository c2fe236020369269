import type { Element } from '../../page/model.js';
import { selectorOf } from '../../page/tree.js';
import type { Evidence } from '../types.js';

/** A value, with where it came from. */
export interface Found<T> {
  value: T;
  method: string;
  text: string;
  element?: Element;
  confidence: number;
}

/** The confidence of values that rules find. A ranked value has its model's probability. */
export const CONFIDENCE = { declared: 0.9, labelled: 0.9, inferred: 0.7 } as const;

const MAX_EVIDENCE_CHARS = 200;

export function inMarkup<T>(value: T, text: string, element: Element, confidence: number): Found<T> {
  return { value, method: 'markup', text, element, confidence };
}

export function evidenceOf(field: string, { method, text, element, confidence }: Found<unknown>): Evidence {
  const selector = element && selectorOf(element);
  return {
    field,
    method,
    text: text.slice(0, MAX_EVIDENCE_CHARS),
    ...(selector && { selector }),
    confidence: Math.round(confidence * 100) / 100,
  };
}
