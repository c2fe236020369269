import { hashOf } from '../hash.js';
import type { Path } from './path-segments.js';
import { wordsOf } from './words/lexicon.js';

/** The URL model has a weight for each bucket of terms. Bucket 0 pads a row, and weighs nothing. */
export const TERM_BUCKETS = 8192;
const TERMS_PER_URL = 40;
/** Cutting words short is a stemmer for every language: `produkte` and `produkty` are one. */
const STEM_LENGTH = 6;
const MIN_WORD_LENGTH = 3;

/** `x4410`, `kt-200` or `230v`. */
export const MODEL_CODE = /\b[a-z]{1,5}-?\d{2}|\d[a-z]{1,3}\b/i;

function stemsOf(texts: string[]): string[] {
  return wordsOf(texts.join(' '))
    .filter((word) => word.length >= MIN_WORD_LENGTH)
    .map((word) => word.slice(0, STEM_LENGTH));
}

/** The words of an address, and terms for its shape, which carry over to languages that the model has not seen. */
function urlTerms({ segments, under, named, query }: Path): string[] {
  const name = segments.at(-1) ?? '';
  const shape = [
    `under ${under}`,
    `named ${named}`,
    `under ${under} named ${named}`,
    `depth ${Math.min(segments.length, 4)}`,
    `length ${Math.min(wordsOf(name).length, 8) >> 1}`,
    `code ${MODEL_CODE.test(name)}`,
    `number ${/\d{5}/.test(name)}`,
    `dated ${segments.some((segment) => /^(19|20)\d\d(-\d\d|$)/.test(segment))}`,
  ];
  const folders = stemsOf(segments.slice(0, -1)).map((stem) => `${stem}/`);
  return [...new Set([...shape, ...folders, ...stemsOf([name]), ...stemsOf(query).map((stem) => `?${stem}`)])];
}

/** The URL model's input: the bucket of each term. */
export function urlFeatures(path: Path): number[] {
  const buckets = urlTerms(path).map((term) => 1 + (hashOf(term) % (TERM_BUCKETS - 1)));
  return Array.from({ length: TERMS_PER_URL }, (_, index) => buckets[index] ?? 0);
}
