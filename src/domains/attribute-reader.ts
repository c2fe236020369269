import { readLabel } from '../values/attribute-key.js';
import { convertUnit, leadingAmount } from '../values/quantity.js';
import { unitNamed } from '../values/units.js';
import { squash } from '../values/words.js';
import { type Annotation, type Annotator, annotatorFor } from './annotate.js';
import type { Attribute } from './definitions.js';

const LONGEST_TEXT_VALUE = 120;
const FIRST_WORD = /^[\p{L}\p{N}][\p{L}\p{N}-]*/u;

/** Reads one attribute from a text: under one of its labels, or with none. */
export class AttributeReader {
  readonly #labels: Set<string>;
  readonly #annotate: Annotator;
  readonly #choices: (string | number)[];

  constructor(readonly attribute: Attribute) {
    this.#labels = new Set(attribute.labels.map(squash));
    this.#annotate = annotatorFor(attribute);
    this.#choices = attribute.type === 'choice' ? [...attribute.values.keys()] : [];
  }

  answersTo(label: string): boolean {
    return this.#labels.has(readLabel(label).words.join(''));
  }

  /** The first plausible mention. Of several choices it is the one that the domain lists first. */
  find(text: string, language?: string): Annotation | undefined {
    const mentions = this.#annotate(text, language).flatMap((mention) => this.#plausible(mention) ?? []);
    return mentions.sort((a, b) => this.#choices.indexOf(a.value) - this.#choices.indexOf(b.value))[0];
  }

  /** For an attribute that `follows` another: the known value that starts there, or else the word. */
  findAt(text: string, start: number): Annotation | undefined {
    const word = FIRST_WORD.exec(text.slice(start))?.[0];
    const known = this.#annotate(text).find((mention) => mention.start <= start && mention.end > start);
    return known ?? (word === undefined ? undefined : { value: word, start, end: start + word.length });
  }

  /** Under its label a bare number will do, and so will text that no gazetteer knows. */
  readLabelled(label: string, text: string, language?: string): Annotation | undefined {
    if (this.attribute.follows) return this.findAt(text, 0);
    const mention = this.find(text, language);
    if (this.attribute.type === 'choice') return mention;
    if (this.attribute.type === 'number') return mention ?? this.#bareNumber(label, text, language);
    const isPart = mention !== undefined && mention.end - mention.start < text.length;
    const takesWhole = text.length <= LONGEST_TEXT_VALUE && (!mention || (isPart && this.attribute.asShown));
    return takesWhole ? { value: text, start: 0, end: text.length } : mention;
  }

  #bareNumber(label: string, text: string, language?: string): Annotation | undefined {
    const amount = leadingAmount(text, language);
    if (!amount || amount.unit || /^[\p{L}\d]/u.test(amount.rest)) return undefined;
    const { units, unitKey } = this.attribute;
    const named = (readLabel(label).unit ?? unitNamed(label))?.symbol;
    // `Engine size: 1598` fits only one of its units. A kept unit is never guessed.
    const guesses = named ? [named] : unitKey || units.length === 0 ? [undefined] : units;
    const fits = guesses.flatMap(
      (unit) => this.#plausible({ value: amount.number, unit, start: 0, end: text.length }) ?? [],
    );
    return fits.length === 1 ? fits[0] : undefined;
  }

  /** The mention in the attribute's unit, unless it lies outside its range. */
  #plausible(mention: Annotation): Annotation | undefined {
    if (typeof mention.value !== 'number') return mention;
    const { unit, unitKey, decimals, range: [least, most] = [-Infinity, Infinity] } = this.attribute;
    const value = mention.unit && unit ? convertUnit(mention.value, mention.unit, unit) : mention.value;
    if (value === undefined || value < least || value > most) return undefined;
    return unitKey
      ? mention
      : { ...mention, value: decimals === undefined ? value : Number(value.toFixed(decimals)), unit };
  }
}
