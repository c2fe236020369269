import { parseNumber } from '../values/number.js';
import { PhraseFinder } from '../values/phrases.js';
import { measurementsIn } from '../values/quantity.js';
import { countFinder } from './counts.js';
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

const LONGEST_DECOY = 30;

function phraseAnnotator({ values }: Attribute): Annotator {
  const finder = new PhraseFinder(
    [...values].flatMap(([value, synonyms]) => [value, ...synonyms].map((phrase) => [phrase, value] as const)),
  );
  return (text) => finder.findAll(text);
}

export function patternAnnotator({ type }: Attribute, pattern: RegExp): Annotator {
  return (text, language) =>
    [...text.matchAll(pattern)].flatMap(({ 0: match, 1: written = match, index }) => {
      const value = type === 'number' ? parseNumber(written, language) : written;
      const start = index + match.indexOf(written);
      return value === undefined ? [] : [{ value, start, end: start + written.length }];
    });
}

function quantityAnnotator({ units }: Attribute): Annotator {
  return (text, language) =>
    measurementsIn(text, language)
      .filter(({ unit, end }) => units.includes(unit.symbol) && text[end] !== '/')
      .map(({ number, unit, start, end }) => ({ value: number, unit: unit.symbol, start, end }));
}

/** Finds an attribute's values in any text, with no label to go by. The most explicit kind of mention comes first. */
export function annotatorFor(attribute: Attribute): Annotator {
  const annotators = [
    ...(attribute.values.size > 0 ? [phraseAnnotator(attribute)] : []),
    ...(attribute.nouns.length > 0 ? [countFinder(attribute.nouns)] : []),
    ...(attribute.units.length > 0 ? [quantityAnnotator(attribute)] : []),
    ...attribute.patterns.map((pattern) => patternAnnotator(attribute, pattern)),
  ];
  const decoys = PhraseFinder.of(attribute.unlessBefore);
  // `detached garage`, `black leather`
  const isDecoy = (text: string, { end }: Annotation): boolean =>
    attribute.unlessBefore.length > 0 &&
    /[ -]/.test(text.charAt(end)) &&
    decoys.leading(text.slice(end, end + LONGEST_DECOY))?.start === 1;
  return (text, language) =>
    annotators.flatMap((annotate) => annotate(text, language)).filter((mention) => !isDecoy(text, mention));
}
