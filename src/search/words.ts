// How text is cut into the words that are indexed, asked for and highlighted.
import { fold } from '../values/words.js';
import type { Entity, Highlight } from './types.js';

/** Chinese and Japanese have no spaces, so each of their characters is a word. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');
const NUMBER_AFTER_LETTER = /(?<=\p{L})\d{3}.*/u;
const MAX_CODE_PARTS = 6;

export const wordsOf = (text: string): string[] => fold(text).match(WORD) ?? [];

/** `KT-X4410B` is also `ktx4410b`, so that it is found however it is hyphenated. Decimals stay apart: 1.5 is not 15. */
export function joinedForms(chunk: string): string[] {
  if (!/\d/.test(chunk) || /\d[.,]\d/.test(chunk)) return [];
  const parts = wordsOf(chunk);
  return parts.length > MAX_CODE_PARTS ? [] : parts.slice(0, -1).map((_, start) => parts.slice(start).join(''));
}

/** `X4410B` is also `4410b`, so that its number alone finds it. */
function wordsWithNumbers(text: string): string[] {
  const words = wordsOf(text);
  if (!/\d{3}/.test(text)) return words;
  return words.concat(words.map((word) => NUMBER_AFTER_LETTER.exec(word)?.[0] ?? '').filter(Boolean));
}

export function indexedWordsOf(text: string): string[] {
  const words = wordsWithNumbers(text);
  if (/\d/.test(text)) for (const chunk of text.split(/\s+/)) words.push(...joinedForms(chunk));
  return words;
}

export function highlightsOf(entity: Entity, isMatched: (word: string) => boolean): Highlight[] {
  const spans = (text: string, pattern: RegExp, forms: (part: string) => string[]): [number, number][] =>
    [...text.matchAll(pattern)]
      .filter(([part]) => forms(part).some(isMatched))
      .map(({ 0: part, index }) => [index, index + part.length]);

  return (['name', 'description'] as const).flatMap((field) => {
    const text = entity[field] ?? '';
    const codes = spans(text, /\S+/g, joinedForms);
    const words = spans(text, WORD, wordsWithNumbers).filter(
      ([start]) => !codes.some(([from, to]) => from <= start && start < to),
    );
    return [...codes, ...words].sort(([a], [b]) => a - b).map(([start, end]) => ({ field, start, end }));
  });
}
