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

export interface TraitComparison {
  agreements: Trait[];
  conflicts: [Trait, Trait][];
  bits: number;
}

const BITS = { choice: 1, count: 2, nearQuantity: 2, quantity: 3, perDigit: 2, word: 1.5, houseNumber: 3, postcode: 3 };
const MOST_ADDRESS_WORDS = 4;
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
    const spec =
      domain.identity.includes(attribute.key) &&
      specs.find(({ key, text }) => key === attribute.key && /[\p{L}\d]/u.test(text));
    return spec ? traitOf(attribute, spec) : [];
  });
}

/** 45,210 has four, and 45,000 has two. */
export function significantDigits(number: number): number {
  return String(Math.round(number)).replace(/0+$/, '').length;
}

/** Nothing if they differ. */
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

/** `St` is `Street`. */
function isSameWord(a: string, b: string): boolean {
  return a === b || (Math.min(a.length, b.length) === 2 && !/\d/.test(a + b) && isAbbreviated(a, b));
}

/** The words of the text that says less, unless it says something that the other does not. */
function sharedWords(a: Trait, b: Trait): string[] | undefined {
  if (a.words.length > b.words.length) return sharedWords(b, a);
  return a.words.every((word) => b.words.some((other) => isSameWord(word, other))) ? a.words : undefined;
}

/** However long an address is, the flats of one building share it. So each of its parts counts once. */
function addressBits(words: Set<string>): number {
  const withDigits = [...words].filter((word) => /\d/.test(word));
  const houseNumbers = withDigits.filter((word) => /^\d{1,4}[a-z]?$/.test(word));
  return (
    Math.min(MOST_ADDRESS_WORDS, words.size - withDigits.length) * BITS.word +
    (houseNumbers.length > 0 ? BITS.houseNumber : 0) +
    (withDigits.length > houseNumbers.length ? BITS.postcode : 0)
  );
}

/** Weighs the attributes that both state. */
export function compareTraits(left: Trait[] = [], right: Trait[] = []): TraitComparison {
  const comparison: TraitComparison = { agreements: [], conflicts: [], bits: 0 };
  const address = new Set<string>();
  function bitsOf(a: Trait, b: Trait): number | undefined {
    if (a.attribute.type === 'number') return numberBits(a, b);
    const words = sharedWords(a, b);
    if (!words || a.attribute.values.size > 0) return words && BITS.choice;
    // Free text is weighed together, since an address may repeat its postcode.
    for (const word of words) address.add(word);
    return 0;
  }

  for (const a of left) {
    const b = right.find(({ attribute }) => attribute === a.attribute);
    if (!b) continue;
    const bits = bitsOf(a, b);
    if (bits === undefined) comparison.conflicts.push([a, b]);
    else comparison.agreements.push(a);
    comparison.bits += bits ?? 0;
  }
  return { ...comparison, bits: comparison.bits + addressBits(address) };
}
