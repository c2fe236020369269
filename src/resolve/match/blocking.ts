import type { Profile } from './profile.js';
import type { Term } from './terms.js';
import type { Trait } from './traits.js';

export const MOST_KEYS = 12;
const MOST_CODES = 3;
const MOST_PAIRED = 5;
/** Names end in remarks, so a term at this place counts half as much as the first. */
const HALF_PLACE = 12;
/** Digits alone tell a product from this length on. Fewer need the letters before them. */
const TELLING_DIGITS = 5;

function keyOf(texts: string[]): string {
  return texts.toSorted().join(' ');
}

function pairKeys(texts: string[]): string[] {
  return texts.slice(0, MOST_PAIRED).flatMap((later, i) => texts.slice(0, i).map((earlier) => keyOf([earlier, later])));
}

/** What `DVP-FX820W` and `FX820` have alike, whatever makers and shops add at either end: `x820`. */
function coreOf(code: string, letters: string): string {
  const [digits = ''] = code.match(/\d+/g)?.sort((a, b) => b.length - a.length) ?? [];
  if (digits.length >= TELLING_DIGITS) return digits;
  const text = letters.includes(code) ? letters : code;
  const start = text.indexOf(code) + code.indexOf(digits);
  return text.slice(Math.max(0, start - (digits.length > 2 ? 1 : 2)), start) + digits;
}

function nameKeys({ terms, codes, letters }: Profile): string[] {
  const textsOf = (some: Term[]): string[] => some.map(({ text }) => text);
  const mainCodes = codes.slice(0, MOST_CODES);
  const rarest = terms
    .map((term, place) => ({ term, worth: term.rarity / (HALF_PLACE + place) }))
    .filter(({ term }) => !codes.some((code) => code.includes(term.written)) && !/^[a-z\d]$/.test(term.text))
    .sort((a, b) => b.worth - a.worth)
    .map(({ term }) => term.text);
  // Names mostly start with the brand.
  const brandAndNumbers = [...terms.slice(0, 1), ...terms.filter(({ kind }) => kind !== 'word').slice(0, 2)];
  return [
    keyOf(textsOf(terms)),
    ...mainCodes,
    ...mainCodes.map((code) => coreOf(code, letters)),
    keyOf(textsOf(brandAndNumbers)),
    ...rarest.slice(0, 1),
    ...pairKeys(rarest),
  ];
}

/** Mileage, floor area and price, and then the start of an address, or make and model. */
function traitKeys(traits: Trait[], price: number | undefined): string[] {
  const marksOf = ({ words, number, shownNumber }: Trait): string[] =>
    (number ?? shownNumber) === undefined ? words.slice(0, 2) : [(number ?? shownNumber ?? 0).toPrecision(3)];
  const marks = [
    ...traits.filter(({ attribute }) => attribute.unit).flatMap(marksOf),
    ...(price ? [String(price)] : []),
    ...traits.filter(({ attribute }) => !attribute.unit).flatMap(marksOf),
  ];
  return [keyOf(traits.flatMap(marksOf)), ...pairKeys(marks)];
}

/** Records that share a key are worth judging. The most telling keys come first. */
export function blockingKeys(profile: Profile): string[] {
  const keys = profile.traits ? traitKeys(profile.traits, profile.price) : nameKeys(profile);
  return [...new Set(keys)].filter(Boolean).slice(0, MOST_KEYS);
}
