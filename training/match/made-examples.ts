// Benchmarks pair offers of different shops. A crawl also meets one record twice, and siblings whose names differ in a
// single character. These are made from the benchmarks' own offers.
import { uniqueBy } from '../../src/collections.js';
import type { Offer } from '../../src/offers/offer.js';
import { hashOf } from '../../src/sieve/hash.js';
import type { Example } from './examples.js';

/** One offer in so many is used. */
const EVERY = 6;
/** Further on, a name holds remarks, such as the shop's page number. */
const CORE_CHARS = 50;
const ANY_GTIN = '4006381333931';

/** With one digit changed, wherever that word stands. */
function siblingOf(offer: Offer, seed: number): Offer | undefined {
  const words = offer.name
    .slice(0, CORE_CHARS)
    .split(' ')
    .slice(0, -1)
    .filter((word) => /\d/.test(word));
  const word = words[seed % words.length];
  if (!word) return undefined;
  const digits = [...word.matchAll(/\d/g)];
  const { index } = digits[(seed >>> 4) % digits.length] as RegExpExecArray;
  const changed = word.slice(0, index) + ((Number(word[index]) + 1 + ((seed >>> 8) % 8)) % 10) + word.slice(index + 1);
  const change = (text: string): string => text.replaceAll(word, changed);
  const { name, description, mpn } = offer;
  return {
    ...offer,
    name: change(name),
    description: description && change(description),
    mpn: mpn?.includes(word) ? change(mpn) : undefined,
  };
}

/** The benchmarks hide the identifiers that many of their labels came from. Some matches get one back. */
function identified(examples: Example[]): Example[] {
  return examples
    .filter(({ left, right, match }) => match && hashOf(left.name + right.name) % EVERY === 0)
    .map(({ left, right }) => ({
      left: { ...left, gtin: ANY_GTIN },
      right: { ...right, gtin: ANY_GTIN },
      match: true,
    }));
}

export function madeExamples(examples: Example[]): Example[] {
  return [...copiesAndSiblings(examples), ...identified(examples)];
}

function copiesAndSiblings(examples: Example[]): Example[] {
  const offers = uniqueBy(
    examples.flatMap(({ left, right }) => [left, right]),
    ({ name }) => name,
  );
  return offers.flatMap((left) => {
    const hash = hashOf(left.name);
    if (hash % EVERY !== 0) return [];
    const seed = hashOf('sibling', hash) >>> 2;
    // A list's row shows less than the product's page.
    const { name, price, currency } = left;
    const right = [left, { name, price, currency }, { name }][(seed >>> 12) % 3] as Offer;
    const sibling = siblingOf(right, seed);
    return [{ left, right, match: true }, ...(sibling ? [{ left, right: sibling, match: false }] : [])];
  });
}
