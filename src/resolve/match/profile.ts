import { GENERAL_DOMAIN } from '../../domains/definitions.js';
import { companyKey } from '../../extract/company/company-key.js';
import type { Spec } from '../../extract/types.js';
import { hashOf } from '../../sieve/hash.js';
import { toCode, toGtin } from '../../values/identifiers.js';
import { unitNamed } from '../../values/units.js';
import { plainCode } from '../identifiers.js';
import { type Amount, amountOf } from './amounts.js';
import { type Bag, bagOf, entryOf } from './bag.js';
import { codesOf } from './codes.js';
import { type Trait, traitsOf } from './traits.js';
import { rarityOf } from './rarity.js';
import { type Term, termsOf } from './terms.js';
import { lettersOf, type Token, tokensOf } from './tokens.js';
import type { Comparable } from './types.js';
import { VOCABULARY } from './vocabulary.js';

/** In characters. What follows is not read, which bounds the work for each pair. */
const LONGEST = { name: 300, brand: 80, description: 600, specs: 200 };
const MOST_CODES = 6;
const MOST_SPECS = 100;

/** A record, read once for all the pairs that it takes part in. */
export interface Profile extends Pick<Comparable, 'gtin' | 'sku' | 'price' | 'currency' | 'source'> {
  domain: string;
  terms: Term[];
  /** The name without signs and spaces. */
  letters: string;
  /** Where each of the name's tokens starts in its letters. */
  starts: number[];
  trigrams: Bag;
  /** The part number, then the name's codes. */
  codes: string[];
  mpn?: string;
  /** With the signs that tell models apart, such as the dot of `4.5`. */
  exactMpn?: string;
  brand?: string;
  /** The name's, or else those of the details. */
  colours: string[];
  /** Those of the name and of the defining specifications. */
  amounts: Amount[];
  /** The words of the brand, the part number, the description and the specifications. */
  details: Bag;
  detailLetters: string;
  /** The words of the name and the details. */
  words: Bag;
  /** Only for a thing that its attributes identify, such as a car. */
  traits?: Trait[];
  /** Orders a pair, so that it is read the same way round however it is given. */
  rank: number;
}

function read(text: string | undefined, longest: number): Token[] {
  return text ? tokensOf(text.slice(0, longest)) : [];
}

function trigramsOf(letters: string): Bag {
  const entries: number[] = [];
  for (let end = 3; end <= letters.length; end++) entries.push(entryOf(hashOf(letters.slice(end - 3, end))));
  return bagOf(entries);
}

function coloursOf(tokens: Token[]): string[] {
  return tokens.filter(({ kind }) => kind === 'colour').map(({ text }) => text);
}

function definingAmounts({ key, number, upTo, unit = '', text }: Spec): Amount[] {
  if (!VOCABULARY.definingSpecs.includes(key) || upTo !== undefined) return [];
  // As it is shown, since a converted amount is compared less strictly.
  const shown = read(text, LONGEST.specs).flatMap(({ amount }) => amount ?? []);
  const known = unitNamed(unit);
  return shown.length > 0 || number === undefined || !known ? shown : [amountOf(number, known)];
}

export function profileOf(record: Comparable): Profile {
  const { domain = GENERAL_DOMAIN.name, price, currency, source } = record;
  const specs = record.specs?.slice(0, MOST_SPECS) ?? [];
  const [partNumber, sku] = [toCode(record.mpn ?? ''), toCode(record.sku ?? '')];
  const name = read(record.name, LONGEST.name);
  const mpnTokens = read(partNumber, LONGEST.name);
  const details = [
    ...read(record.brand, LONGEST.brand),
    ...mpnTokens,
    ...read(record.description, LONGEST.description),
    ...read(specs.map(({ text }) => text.slice(0, LONGEST.specs)).join(', '), LONGEST.specs),
  ];
  const [terms, letters, mpn, detailLetters] = [
    termsOf(name),
    lettersOf(name),
    lettersOf(mpnTokens),
    lettersOf(details),
  ];
  const detailEntries = details.map(({ text }) => entryOf(hashOf(text), rarityOf(text)));
  const colours = coloursOf(name);
  const brand = companyKey(record.brand?.slice(0, LONGEST.brand) ?? '');
  const fingerprint = hashOf(
    `${record.name.slice(0, LONGEST.name)} ${brand} ${mpn} ${detailLetters} ${price} ${currency}`,
  );
  let end = 0;
  return {
    domain,
    terms,
    letters,
    starts: name.map(({ written }) => (end += written.length) - written.length),
    trigrams: trigramsOf(letters),
    codes: [...new Set([...(/\d/.test(mpn) ? [mpn] : []), ...codesOf(name)])].slice(0, MOST_CODES),
    mpn: mpn || undefined,
    exactMpn: partNumber && plainCode(partNumber),
    brand: brand || undefined,
    colours: [...new Set(colours.length > 0 ? colours : coloursOf(details))],
    amounts: [...terms.flatMap(({ amount }) => amount ?? []), ...specs.flatMap(definingAmounts)],
    details: bagOf(detailEntries),
    detailLetters,
    words: bagOf([...detailEntries, ...terms.map(({ hash, rarity }) => entryOf(hash, rarity))]),
    traits: traitsOf(domain, specs),
    gtin: record.gtin && toGtin(record.gtin),
    sku: sku && plainCode(sku),
    price,
    currency,
    source,
    // The name that says less comes first.
    rank: Math.round(100 * terms.reduce((sum, { rarity }) => sum + rarity, 0)) + fingerprint / 2 ** 32,
  };
}
