import type { Element } from '../page/model.js';
import type { Annotation } from './annotate.js';
import { type AttributeReader, readersOf } from './attribute-reader.js';
import type { Attribute, Domain } from './definitions.js';

/** A piece of text about the subject, and where it came from. */
export interface Statement {
  label?: string;
  text: string;
  element?: Element;
  method: string;
  confidence: number;
  /** Whether it may be about something else, as any line of a page may. */
  isStray?: boolean;
}

export interface Reading {
  attribute: Attribute;
  value: string | number;
  unit?: string;
  statement: Statement;
}

/** A stray line counts when it is little more than values: `Petrol | Manual`, but not `Manual air conditioning`. */
const LEAST_COVERAGE = 0.6;

function readUnlabelled(readers: AttributeReader[], text: string, language?: string): Map<AttributeReader, Annotation> {
  const found = new Map<AttributeReader, Annotation>();
  for (const reader of readers) {
    const { follows } = reader.attribute;
    const leader = follows && [...found].find(([{ attribute }]) => attribute.key === follows)?.[1];
    const mention = follows ? leader && reader.findAfter(text, leader) : reader.find(text, language);
    if (mention) found.set(reader, mention);
  }
  return found;
}

/** The share of the text's letters that the mentions account for. */
export function coverage(text: string, mentions: Iterable<Pick<Annotation, 'start' | 'end'>>): number {
  const uncovered = [...mentions].reduce(
    (rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end),
    text,
  );
  const letters = (words: string): number => words.replace(/[^\p{L}]/gu, '').length + 1;
  return 1 - (letters(uncovered) - 1) / letters(text);
}

function mentionsIn(
  readers: AttributeReader[],
  { label, text, isStray }: Statement,
  language?: string,
): Map<AttributeReader, Annotation> {
  if (label === undefined) {
    const found = readUnlabelled(readers, text, language);
    return isStray && found.size > 0 && coverage(text, found.values()) < LEAST_COVERAGE ? new Map() : found;
  }
  return new Map(
    readers.flatMap((reader) => {
      // Under a stray label, such as the tab `Location`, any text could stand.
      const isOpen = isStray && reader.attribute.type === 'text';
      const mention =
        reader.answersTo(label) && (isOpen ? reader.find(text, language) : reader.readLabelled(label, text, language));
      return mention ? [[reader, mention] as const] : [];
    }),
  );
}

/** Each attribute from the first statement that gives it. Statements come most trusted first. */
export function readAttributes(domain: Domain, statements: Statement[], language?: string): Reading[] {
  const readings = new Map<Attribute, Reading>();
  for (const statement of statements) {
    for (const [{ attribute }, { value, unit }] of mentionsIn(readersOf(domain), statement, language)) {
      const known = readings.get(attribute);
      // `Mileage: 45000` in a table, and `45,000 miles` under the heading.
      if (known?.value === value) known.unit ??= unit;
      if (!known) readings.set(attribute, { attribute, value, unit, statement });
    }
  }
  return domain.attributes.flatMap((attribute) => readings.get(attribute) ?? []);
}
