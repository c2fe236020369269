import { foldedWords } from '../../values/words.js';

export type Words = ReadonlySet<string>;

/** Texts this alike are spellings of one name. */
export const SAME_NAME = 0.7;

const MAX_COMPARED_CHARS = 2000;
/** Written without spaces, so each sign counts as a word. */
const UNSPACED = /[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]/g;

export function wordSetOf(text: string | undefined): Words {
  return new Set(foldedWords(text?.slice(0, MAX_COMPARED_CHARS).replace(UNSPACED, ' $& ') ?? ''));
}

/** The share of `part` that is also in `whole`. */
export function shareIn(part: Words, whole: Words): number {
  const [few, many] = part.size < whole.size ? [part, whole] : [whole, part];
  let shared = 0;
  for (const word of few) if (many.has(word)) shared += 1;
  return shared && shared / part.size;
}

/** 1 where either is a part of the other. */
export function containment(a: Words, b: Words): number {
  return Math.max(shareIn(a, b), shareIn(b, a));
}

/** 1 for the same words, 0 for none in common. */
export function likeness(a: Words, b: Words): number {
  return (2 * shareIn(a, b) * a.size) / (a.size + b.size || 1);
}

export function bestLikeness(words: Words, others: readonly Words[]): number {
  return others.reduce((best, other) => Math.max(best, likeness(words, other)), 0);
}
