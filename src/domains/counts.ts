import { z } from 'zod';
import { PhraseFinder, type PhraseMatch } from '../values/phrases.js';
import { leadingAmount } from '../values/quantity.js';
import { Phrases, readDataFile } from './data-file.js';

const WORDS = readDataFile(
  'vocabulary/numbers.yaml',
  z.object({ numbers: z.record(z.string(), Phrases), adjectives: Phrases }),
);
const BY_WORD = new Map(
  Object.entries(WORDS.numbers).flatMap(([number, words]) => words.map((word) => [word, Number(number)] as const)),
);
const ADJECTIVES = String.raw`(?:(?:${WORDS.adjectives.join('|')})[ ,-]{1,2}){0,3}`;
/** `3 bedrooms`, `5dr`, `2,5-Zimmer`, `two double bedrooms` */
const COUNT = new RegExp(
  String.raw`(?<![\p{L}\d]|\d[.,]|\d\d/)(?:(\d{1,2}(?:[.,]5)?)(?: ?x)?[ -]{0,3}|(${[...BY_WORD.keys()].join('|')})[ -]{1,3})${ADJECTIVES}(?=\p{L})`,
  'giu',
);
/** In `Beds: 3 Baths: 2` the noun is the next number's label. */
const LABELS_A_NUMBER = /^ ?: ?\d/;
const LONGEST_NOUN = 30;

/** Finds the numbers that stand before one of the nouns. */
export function countFinder(nouns: string[]): (text: string) => PhraseMatch<number>[] {
  const finder = PhraseFinder.of(nouns);
  return (text) =>
    [...text.matchAll(COUNT)].flatMap(({ 0: match, 1: digits, 2: word = '', index: start }) => {
      const nounStart = start + match.length;
      const noun = finder.leading(text.slice(nounStart, nounStart + LONGEST_NOUN));
      const value = digits ? leadingAmount(digits)?.number : BY_WORD.get(word.toLowerCase());
      const end = nounStart + (noun?.end ?? 0);
      return noun && value !== undefined && !LABELS_A_NUMBER.test(text.slice(end)) ? [{ value, start, end }] : [];
    });
}
