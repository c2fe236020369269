// Attributes such as an address, which no gazetteer can list: only their form and their place give them away.
import { memoized, shareOf } from '../../../collections.js';
import { type AttributeReader, readersOf } from '../../../domains/attribute-reader.js';
import type { Domain } from '../../../domains/definitions.js';
import type { Page } from '../../../page/model.js';
import { findPrices } from '../../../values/price.js';
import { STRENGTH, type Value } from '../annotation/annotate-record.js';
import { type Field, isWithin, type RecordText } from '../annotation/fields.js';
import { type Mention, usualSlot, weigh } from './align.js';

const MAX_CHARS = 160;
const LEAST_SUPPORT = 0.6;
const GUESS_WEIGHTS = { given: 0.22, title: 0.2, withComma: 0.15, variety: 0.15, support: 0.05 };
/** A pattern may find a street in a description, so it weighs less than a good guess at the title. */
const MOST_PATTERN_STRENGTH = 0.8;
const SEPARATOR = /\s[-–—−•]\s|\s?\|\s?/;
const LOOSE_ENDS = /^(?:\d+\. |[\s,:;|•–-]+)|[\s,:;|•–-]+$/g;
const BEFORE_PRICE =
  /(?:(?:guide|asking|fixed) price|offers (?:over|in excess of|in the region of)|price|guide|from|oiro|oieo)?:?\s?Â?$/i;
/** Its period, as in `pcm` or `per week`. */
const AFTER_PRICE = /^\s?(?:P\.?C?\.?[MW]\b\.?|[a-z/. ]*)/;

/** A town may have a box of its own within the address line. Then the line is as sure as the town. */
function withWholes(mentions: Mention<Value>[]): Mention<Value>[] {
  return mentions.map((part) => {
    const text = String(part.value.value).replace(/,$/, '');
    const isAround = ({ field, value }: Mention<Value>): boolean =>
      field !== part.field &&
      isWithin(part.field, field) &&
      [`, ${text}`, `${text}, `].some((piece) => String(value.value).includes(piece));
    const whole = part.strength < STRENGTH.labelled && mentions.find(isAround);
    return whole ? { ...whole, strength: Math.max(whole.strength, part.strength) } : part;
  });
}

/** Reads one such attribute in the records of an area. */
export class FreeText {
  readonly #others: AttributeReader[];
  /** `Mill Road` and `Witney` out of `2 bed flat - Mill Road | Witney - £950 pcm`. */
  readonly #partsOf = memoized((text: string): string[] =>
    this.#withoutPrices(text)
      .split(SEPARATOR)
      .map((part) => this.#withoutOtherValues(part))
      .filter((part) => /[\p{L}\d]/u.test(part)),
  );

  constructor(
    private readonly page: Page,
    private readonly reader: AttributeReader,
    private readonly domain: Domain,
  ) {
    this.#others = readersOf(domain).filter(({ attribute }) => attribute.type !== 'text');
  }

  /** The whole of a field that is known to hold the attribute, but for other values and a description that follows. */
  readWhole(field: Field): Value | undefined {
    const [first] = this.#partsOf(field.text.slice(0, MAX_CHARS));
    const guessed = this.#guess(field.text);
    return guessed ?? (first && first.length < MAX_CHARS / 2 ? { value: first } : undefined);
  }

  /** The annotators' mentions with their edges trimmed, and the guesses that alignment supports. */
  mentions(records: RecordText[], titles: (Field | undefined)[], annotated: Mention<Value>[][]): Mention<Value>[][] {
    const isMandatory = this.domain.mandatory.includes(this.reader.attribute.key);
    const guesses = isMandatory ? this.#supportedGuesses(records, titles) : [];
    return annotated.map((own, i) =>
      withWholes([
        ...own.flatMap((mention) => {
          const text = String(mention.value.value);
          // Classes are reused freely: a dealer's titles stand in a box called `address` in a theme made for houses.
          const isDoubtful = mention.strength === STRENGTH.clued;
          if (isDoubtful && !isMandatory && mention.field.start === titles[i]?.start) return [];
          const value = isDoubtful ? this.#guess(text) : { value: this.#partsOf(text).join(' - ') };
          const strength =
            mention.strength === STRENGTH.labelled
              ? mention.strength
              : Math.min(mention.strength, MOST_PATTERN_STRENGTH);
          return value?.value ? [{ ...mention, value, strength }] : [];
        }),
        ...(guesses[i] ?? []),
      ]),
    );
  }

  /** Where most records are all address at one place, the others are too, whatever a pattern found elsewhere. */
  evenOut(records: RecordText[], chosen: (Mention<Value> | undefined)[]): (Mention<Value> | undefined)[] {
    const slot = usualSlot(chosen);
    const usual = chosen.filter((mention) => mention !== undefined && mention.field.slot === slot) as Mention<Value>[];
    if (shareOf(usual, ({ field, value }) => this.readWhole(field)?.value === value.value) <= 0.5) return chosen;
    return chosen.map((mention, i) => {
      const field = records[i]?.fields.find((candidate) => candidate.slot === slot);
      const value = field && this.readWhole(field);
      return value ? { strength: STRENGTH.line, ...mention, field, value } : mention;
    });
  }

  #guess(text: string): Value | undefined {
    const guessed = this.#partsOf(text.slice(0, MAX_CHARS)).map((part) => this.reader.guess(part)?.value);
    const first = guessed.findIndex(Boolean);
    const end = guessed.indexOf(undefined, first);
    return first < 0 ? undefined : { value: guessed.slice(first, end < 0 ? undefined : end).join(' - ') };
  }

  #supportedGuesses(records: RecordText[], titles: (Field | undefined)[]): Mention<Value>[][] {
    const guesses = records.map(({ fields }, i) =>
      fields.flatMap((field) => {
        const value = field.isUnseen ? undefined : this.#guess(field.text);
        return value && /\p{L}{3}/u.test(String(value.value))
          ? [{ value, field, isTitle: field === titles[i] || field === fields[0] }]
          : [];
      }),
    );
    const strengths = new Map<number, number>();
    for (const [slot, alike] of Map.groupBy(guesses.flat(), ({ field }) => field.slot)) {
      // Without their digits, so that `12 Photos` and `9 Photos` are one value.
      const distinct = new Set(alike.map(({ value }) => String(value.value).replace(/\d/g, ''))).size;
      const traits = {
        given: true,
        title: shareOf(alike, ({ isTitle }) => isTitle),
        withComma: shareOf(alike, ({ value }) => String(value.value).includes(',')),
        variety: distinct / alike.length,
        support: alike.length / records.length,
      };
      const isVaried = distinct > Math.min(2, alike.length - 1) || traits.title > 0.5;
      if (traits.support >= LEAST_SUPPORT && isVaried) strengths.set(slot, weigh(GUESS_WEIGHTS, traits));
    }
    return guesses.map((own) =>
      own.flatMap(({ value, field }) => {
        const strength = strengths.get(field.slot);
        return strength === undefined ? [] : [{ value, field, strength }];
      }),
    );
  }

  #withoutPrices(text: string): string {
    return findPrices(text, this.page).reduceRight(
      (rest, { start, end }) =>
        `${rest.slice(0, start).replace(BEFORE_PRICE, '')} | ${rest.slice(end).replace(AFTER_PRICE, '')}`,
      text,
    );
  }

  #withoutOtherValues(part: string): string {
    const text = part.replace(LOOSE_ENDS, '');
    const mentions = this.#others.flatMap((reader) => reader.findAll(text, this.page.language));
    // `Flat 2, Mill Road` is an address, and `Flat Mill Road` a kind of home before one.
    const first = mentions.find(({ start, end }) => start === 0 && !/^ \d+[a-z]?(?:,| \p{Lu})/u.test(text.slice(end)));
    const last = mentions.find(({ start, end }) => end === text.length && text.slice(0, start).endsWith(', '));
    return first || last ? this.#withoutOtherValues(first ? text.slice(first.end) : text.slice(0, last?.start)) : text;
  }
}
