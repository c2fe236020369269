import { sumOf } from '../../collections.js';
import { GENERAL_DOMAIN } from '../../domains/definitions.js';
import { companyKey } from '../../extract/company/company-key.js';
import type { Spec } from '../../extract/types.js';
import { hashOf } from '../../hash.js';
import { toCode, toGtin } from '../../values/identifiers.js';
import { plainCode } from '../identifiers.js';
import type { Amount } from './amounts.js';
import { type Bag, bagOf, entryOf } from './bag.js';
import { codesIn, letterCodesOf, ownCodeOf } from './codes.js';
import { rarityOf } from './rarity.js';
import { definingAmounts, modelCodes } from './specs.js';
import { type Term, termsOf } from './terms.js';
import { lettersOf, type Token, tokensOf } from './tokens.js';
import { type Trait, traitsOf } from './traits.js';
import type { Comparable } from './types.js';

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
  ownCode?: string;
  mpn?: string;
  /** With the signs that tell models apart, such as the dot of `4.5`. */
  exactMpn: string;
  brand?: string;
  colours: string[];
  /** Those of the name and of the defining specifications. */
  amounts: Amount[];
  /** The specifications that state a number. */
  figures: Spec[];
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

function trigramsOf(letters: string): Bag {
  const entries: number[] = [];
  for (let end = 3; end <= letters.length; end++) entries.push(entryOf(hashOf(letters.slice(end - 3, end))));
  return bagOf(entries);
}

/** The name's, or else those of the details. */
function coloursOf(name: Token[], details: Token[]): string[] {
  const isColour = ({ kind }: Token): boolean => kind === 'colour';
  return [...new Set((name.some(isColour) ? name : details).filter(isColour).map(({ text }) => text))];
}

function startsOf(tokens: Token[]): number[] {
  let end = 0;
  return tokens.map(({ written }) => (end += written.length) - written.length);
}

/** The name that says less comes first. Of two that say as much, a hash decides. */
function rankOf(terms: Term[], ...values: unknown[]): number {
  const weight = sumOf(terms, ({ rarity }) => rarity);
  return Math.round(100 * weight) + hashOf(values.join('\n')) / 2 ** 32;
}

export function profileOf(record: Comparable): Profile {
  const { domain = GENERAL_DOMAIN.name, price, currency, source } = record;
  const [name, brand] = [record.name.slice(0, LONGEST.name), record.brand?.slice(0, LONGEST.brand) ?? ''];
  const [partNumber = '', sku] = [toCode(record.mpn ?? ''), toCode(record.sku ?? '')];
  const specs = record.specs?.slice(0, MOST_SPECS) ?? [];
  const description = record.description?.slice(0, LONGEST.description) ?? '';
  const specTexts = specs
    .map(({ text }) => text.slice(0, LONGEST.specs))
    .join(', ')
    .slice(0, LONGEST.specs);

  const tokens = tokensOf(name);
  const terms = termsOf(tokens);
  const letters = lettersOf(tokens);
  const details = tokensOf([brand, partNumber, description, specTexts].join(', '));
  const detailEntries = details.map(({ text }) => entryOf(hashOf(text), rarityOf(text)));
  const mpn = lettersOf(tokensOf(partNumber));
  const codes = [
    ...(/\d/.test(mpn) ? [mpn] : []),
    ...codesIn(tokens),
    ...specs.flatMap(modelCodes),
    ...letterCodesOf(name),
  ];
  return {
    domain,
    terms,
    letters,
    starts: startsOf(tokens),
    trigrams: trigramsOf(letters),
    codes: [...new Set(codes)].slice(0, MOST_CODES),
    ownCode: ownCodeOf(name, codes),
    mpn: mpn || undefined,
    exactMpn: plainCode(partNumber),
    brand: companyKey(brand) || undefined,
    colours: coloursOf(tokens, details),
    amounts: [...terms.flatMap(({ amount }) => amount ?? []), ...specs.flatMap(definingAmounts)],
    figures: specs.filter(({ number }) => number !== undefined),
    details: bagOf(detailEntries),
    detailLetters: lettersOf(details),
    words: bagOf([...detailEntries, ...terms.map(({ hash, rarity }) => entryOf(hash, rarity))]),
    traits: traitsOf(domain, specs),
    gtin: record.gtin && toGtin(record.gtin),
    sku: sku && plainCode(sku),
    price,
    currency,
    source,
    rank: rankOf(
      terms,
      name,
      brand,
      partNumber,
      description,
      specTexts,
      price,
      currency,
      ...specs.map(({ key, number }) => `${key} ${number}`),
    ),
  };
}
