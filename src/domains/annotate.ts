import { parseNumber } from '../values/number.js';
import { PhraseFinder } from '../values/phrases.js';
import { leadingAmount, measurementsIn } from '../values/quantity.js';
import type { Attribute } from './definitions.js';

/** A value of an attribute, as a span of the text that states it. */
export interface Annotation {
  value: string | number;
  /** The symbol of the unit that it is written in. */
  unit?: string;
  start: number;
  end: number;
}

export type Annotator = (text: string, language?: string) => Annotation[];

/** `3 bedrooms`, `5dr`, `2,5-Zimmer` */
const COUNT = /(?<![\p{L}\d.,/])(\d{1,2}(?:[.,]5)?)[ -]?(?=\p{L})/gu;
const LONGEST_NOUN = 30;

function phraseAnnotator({ values }: Attribute): Annotator {
  const finder = new PhraseFinder(
    [...values].flatMap(([value, synonyms]) => [value, ...synonyms].map((phrase) => [phrase, value] as const)),
  );
  return (text) => finder.findAll(text);
}

function patternAnnotator({ type }: Attribute, pattern: RegExp): Annotator {
  return (text, language) =>
    [...text.matchAll(pattern)].flatMap(({ 0: match, 1: written = match, index }) => {
      const value = type === 'number' ? parseNumber(written, language) : written;
      const start = index + match.indexOf(written);
      return value === undefined ? [] : [{ value, start, end: start + written.length }];
    });
}

function countAnnotator({ nouns }: Attribute): Annotator {
  const finder = PhraseFinder.of(nouns);
  return (text) =>
    [...text.matchAll(COUNT)].flatMap(({ 0: match, 1: count = '', index: start }) => {
      const nounStart = start + match.length;
      const noun = finder.leading(text.slice(nounStart, nounStart + LONGEST_NOUN));
      const value = leadingAmount(count)?.number;
      return noun && value !== undefined ? [{ value, start, end: nounStart + noun.end }] : [];
    });
}

function quantityAnnotator({ units }: Attribute): Annotator {
  return (text, language) =>
    measurementsIn(text, language)
      .filter(({ unit }) => units.includes(unit.symbol))
      .map(({ number, unit, start, end }) => ({ value: number, unit: unit.symbol, start, end }));
}

/** Finds an attribute's values in any text, with no label to go by. The most explicit kind of mention comes first. */
export function annotatorFor(attribute: Attribute): Annotator {
  const annotators = [
    ...(attribute.values.size > 0 ? [phraseAnnotator(attribute)] : []),
    ...(attribute.nouns.length > 0 ? [countAnnotator(attribute)] : []),
    ...(attribute.units.length > 0 ? [quantityAnnotator(attribute)] : []),
    ...attribute.patterns.map((pattern) => patternAnnotator(attribute, pattern)),
  ];
  return (text, language) => annotators.flatMap((annotate) => annotate(text, language));
}
