import { memoized } from '../collections.js';
import { readLabel } from '../values/attribute-key.js';
import { PhraseFinder } from '../values/phrases.js';
import { convertUnit, leadingAmount } from '../values/quantity.js';
import { unitNamed } from '../values/units.js';
import { squash } from '../values/words.js';
import { type Annotation, type Annotator, annotatorFor, patternAnnotator } from './annotate.js';
import type { Attribute, Domain } from './definitions.js';

const LONGEST_TEXT_VALUE = 120;
/** The rest of a short item in a list of facts. */
const WORDS_BEFORE = /(?:^|[,|•] ?)((?:\p{L}{1,15} ){0,2})$/u;
const WORDS_AFTER = /^((?: \p{L}{1,15})?)(?:$|\s?[,|•])/u;
const FIRST_WORD = /^[\p{L}\p{N}][\p{L}\p{N}-]*/u;

export const readersOf: (domain: Domain) => AttributeReader[] = memoized(({ attributes }) =>
  attributes.map((attribute) => new AttributeReader(attribute)),
);

/** Reads one attribute from a text: under one of its labels, or with none. */
export class AttributeReader {
  readonly #labels: Set<string>;
  readonly #icons: PhraseFinder<string>;
  readonly #vague: Set<string>;
  readonly #guessers: Annotator[];
  readonly #annotate: Annotator;
  readonly #choices: (string | number)[];

  constructor(readonly attribute: Attribute) {
    this.#labels = new Set(attribute.labels.map(squash));
    this.#icons = PhraseFinder.of(attribute.icons);
    this.#vague = new Set(attribute.vague.map(squash));
    this.#guessers = attribute.guesses.map((pattern) => patternAnnotator(attribute, pattern));
    this.#annotate = annotatorFor(attribute);
    this.#choices = attribute.type === 'choice' ? [...attribute.values.keys()] : [];
  }

  answersTo(label: string): boolean {
    return this.#labels.has(readLabel(label).words.join(''));
  }

  /** Whether the names of an icon or a box say that it shows this attribute. */
  isShownBy(clues: string): boolean {
    return this.attribute.icons.length > 0 && this.#icons.occursIn(clues);
  }

  isVague(text: string): boolean {
    return this.#vague.size > 0 && this.#vague.has(squash(text));
  }

  /** The plausible mentions in a text with no label. Choices come in the order in which the domain lists them. */
  findAll(text: string, language?: string): Annotation[] {
    return this.#mentionsIn(text, language).filter(({ start, end }) => !this.isVague(text.slice(start, end)));
  }

  find(text: string, language?: string): Annotation | undefined {
    return this.findAll(text, language)[0];
  }

  /** A value that its form alone suggests. It needs other evidence. */
  guess(text: string): Annotation | undefined {
    return this.#guessers.flatMap((guess) => guess(text))[0];
  }

  /** For an attribute that is kept as shown: `Arctic silver` where the gazetteer knows only `silver`. */
  asShown(mention: Annotation, text: string): Annotation {
    if (!this.attribute.asShown || this.attribute.values.size === 0) return mention;
    const start =
      mention.start -
      (WORDS_BEFORE.exec(text.slice(Math.max(0, mention.start - LONGEST_TEXT_VALUE), mention.start))?.[1]?.length ??
        Number.NaN);
    const end = mention.end + (WORDS_AFTER.exec(text.slice(mention.end))?.[1]?.length ?? Number.NaN);
    return end - start > mention.end - mention.start ? { value: text.slice(start, end), start, end } : mention;
  }

  /** For an attribute that `follows` another: the known value that starts there, or else the word. */
  findAt(text: string, start: number): Annotation | undefined {
    const word = FIRST_WORD.exec(text.slice(start))?.[0];
    const known = this.#annotate(text).find((mention) => mention.start <= start && mention.end > start);
    return known ?? (word === undefined ? undefined : { value: word, start, end: start + word.length });
  }

  findAfter(text: string, leader: Annotation): Annotation | undefined {
    const gap = /^[\s,:-]*/.exec(text.slice(leader.end))?.[0].length ?? 0;
    return this.findAt(text, leader.end + gap);
  }

  /** Under its label a bare number will do, and so will text that no gazetteer knows. */
  readLabelled(label: string, text: string, language?: string): Annotation | undefined {
    if (this.attribute.follows) return this.findAt(text, 0);
    const [mention] = this.#mentionsIn(text, language);
    if (this.attribute.type === 'choice') return mention;
    if (this.attribute.type === 'number') return mention ?? this.#bareNumber(label, text, language);
    const isPart = mention !== undefined && mention.end - mention.start < text.length;
    const takesWhole =
      text.length <= LONGEST_TEXT_VALUE && /[\p{L}\d]/u.test(text) && (!mention || (isPart && this.attribute.asShown));
    return takesWhole ? { value: text, start: 0, end: text.length } : mention;
  }

  #mentionsIn(text: string, language?: string): Annotation[] {
    const mentions = this.#annotate(text, language).flatMap((mention) => this.#plausible(mention) ?? []);
    return mentions.sort((a, b) => this.#choices.indexOf(a.value) - this.#choices.indexOf(b.value));
  }

  #bareNumber(label: string, text: string, language?: string): Annotation | undefined {
    // Of things that are counted, `3 / 4` is a choice and no fraction.
    const amount = leadingAmount(this.attribute.nouns.length > 0 ? (text.split('/', 1)[0] ?? text) : text, language);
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
