// Flats and cars. Their names say little, so their domain's identifying attributes are weighed instead, in bits:
// an agreement counts for more, the less likely it is by chance.
import { type Attribute, DOMAINS } from '../../domains/definitions.js';
import type { Spec } from '../../extract/types.js';
import { parseNumber } from '../../values/number.js';
import { foldedWords } from '../../values/words.js';
import { isAbbreviated } from './spelling.js';
import { VOCABULARY } from './vocabulary.js';

/** The value of one identifying attribute. */
export interface Trait {
  attribute: Attribute;
  shown: string;
  /** A text's words. */
  words: string[];
  /** A number in the attribute's unit, unless it was shown without one. */
  number?: number;
  shownNumber?: number;
}

export interface Agreement {
  trait: Trait;
  bits: number;
}

const BITS = { choice: 1, count: 2, nearQuantity: 2, word: 1.5, wordWithDigit: 3, quantity: 3, perDigit: 2 };
/** A car is driven a little between two adverts, and a floor is measured twice. */
const DRIFT = 0.02;
const ROUNDING = 0.0005;
/** So many small values are alike that they count for nothing: ten miles on the clock. */
const SMALL_QUANTITY = 16;
const LONGEST_VALUE = 120;

function traitOf(attribute: Attribute, { text, number }: Spec): Trait {
  const shown = text.slice(0, LONGEST_VALUE);
  const shownNumber = attribute.type === 'number' ? parseNumber(shown.split(' ')[0] ?? '') : undefined;
  const words = foldedWords(shown).map((word) => VOCABULARY.colours.get(word) ?? word);
  return { attribute, shown, words, number, shownNumber };
}

/** Nothing for a domain whose things are told apart by name. */
export function traitsOf(domainName: string, specs: Spec[]): Trait[] | undefined {
  const domain = DOMAINS.find(({ name }) => name === domainName);
  if (!domain?.identity.length) return undefined;
  return domain.attributes.flatMap((attribute) => {
    const spec = domain.identity.includes(attribute.key) && specs.find(({ key }) => key === attribute.key);
    return spec ? traitOf(attribute, spec) : [];
  });
}

/** 45,210 has four, and 45,000 has two. */
export function significantDigits(number: number): number {
  return String(Math.round(number)).replace(/0+$/, '').length;
}

function numberBits(a: Trait, b: Trait): number | undefined {
  const [x, y] =
    a.number === undefined || b.number === undefined ? [a.shownNumber, b.shownNumber] : [a.number, b.number];
  if (x === undefined || y === undefined) return 0;
  if (!a.attribute.unit) return x === y ? BITS.count : undefined;
  const gap = Math.abs(x - y) / Math.max(x, y, 1);
  if (gap > DRIFT) return undefined;
  const digits = Math.min(significantDigits(a.shownNumber ?? x), significantDigits(b.shownNumber ?? y));
  const bits = gap > ROUNDING ? BITS.nearQuantity : BITS.quantity + BITS.perDigit * digits;
  return Math.max(0, Math.min(bits, Math.log2(Math.min(x, y) / SMALL_QUANTITY)));
}

/** One text may say more than the other, but nothing else. A postcode that the address repeats counts once. */
function textBits(a: Trait, b: Trait, counted: Set<string>): number | undefined {
  const isIn =
    ({ words }: Trait) =>
    (word: string) =>
      words.some(
        (other) =>
          word === other ||
          (!/\d/.test(word + other) && Math.min(word.length, other.length) === 2 && isAbbreviated(word, other)),
      );
  if (!a.words.every(isIn(b)) && !b.words.every(isIn(a))) return undefined;
  if (a.attribute.values.size > 0) return BITS.choice;
  const shared =
    a.words.filter(isIn(b)).length <= b.words.filter(isIn(a)).length
      ? a.words.filter(isIn(b))
      : b.words.filter(isIn(a));
  const fresh = shared.filter((word) => counted.size < counted.add(word).size);
  return fresh.reduce((bits, word) => bits + (/\d/.test(word) ? BITS.wordWithDigit : BITS.word), 0);
}

/** The attributes that both state. */
export function compareTraits(left: Trait[], right: Trait[]): { agreements: Agreement[]; conflicts: [Trait, Trait][] } {
  const [agreements, conflicts, counted] = [[] as Agreement[], [] as [Trait, Trait][], new Set<string>()];
  for (const a of left) {
    const b = right.find(({ attribute }) => attribute === a.attribute);
    if (!b) continue;
    const bits = a.attribute.type === 'number' ? numberBits(a, b) : textBits(a, b, counted);
    if (bits === undefined) conflicts.push([a, b]);
    else agreements.push({ trait: a, bits });
  }
  return { agreements, conflicts };
}
