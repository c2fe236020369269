// The benchmarks pair offers of different shops, and hide their identifiers. A crawl meets other kinds of pair too.
// These are made from the benchmarks' own offers.

import { uniqueBy } from '../../src/collections.js';
import { hashOf } from '../../src/hash.js';
import type { Offer } from '../../src/offers/offer.js';
import { VOCABULARY } from '../../src/resolve/match/vocabulary.js';
import type { Example } from './examples.js';

/** Further on, a name holds remarks, such as the shop's page number. */
const CORE_WORDS = 6;
const ANY_GTIN = '4006381333931';

/** Picks alike at every run. */
type Picker = <T>(items: T[]) => T;
/** Makes a pair from an offer, and from another that has nothing to do with it. */
type Maker = (offer: Offer, stranger: Offer, pick: Picker) => Example | undefined;

const wordsOf = ({ name }: Offer): string[] => name.split(' ').slice(0, CORE_WORDS);

/** As on its page, or as in a list, which shows less. */
function anyView(offer: Offer, pick: Picker): Offer {
  const { name, price, currency } = offer;
  return pick([offer, { name, price, currency }, { name }]);
}

function sibling(offer: Offer, word: string, changed: string, pick: Picker): Example | undefined {
  const change = (text: string): string => text.replaceAll(word, () => changed);
  const { name, description, mpn } = offer;
  const right = { ...offer, name: change(name), description: description && change(description), mpn: undefined };
  return name === right.name || mpn ? undefined : { left: offer, right: anyView(right, pick), match: false };
}

const copy: Maker = (offer, _, pick) => ({ left: offer, right: anyView(offer, pick), match: true });

/** Without its brand, or with its last words first. */
const reworded: Maker = (offer, _, pick) => {
  const words = offer.name.split(' ').slice(0, 2 * CORE_WORDS);
  if (words.length < CORE_WORDS - 1) return undefined;
  const other = pick([words.slice(1), [...words.slice(-2), ...words.slice(0, -2)]]);
  return { left: { name: words.join(' ') }, right: { name: other.join(' ') }, match: true };
};

const otherDigit: Maker = (offer, _, pick) => {
  const word = pick(wordsOf(offer).filter((one) => /\d/.test(one))) as string | undefined;
  if (!word) return undefined;
  const { index } = pick([...word.matchAll(/\d/g)]);
  const digit = pick('0123456789'.split(''));
  return sibling(offer, word, word.slice(0, index) + digit + word.slice(index + 1), pick);
};

/** Without a model number, one word is all that tells two flavours apart. */
const otherWord: Maker = (offer, stranger, pick) => {
  const [word, changed] = [offer, stranger].map((one) =>
    pick(
      wordsOf(one)
        .slice(1)
        .filter((text) => /^\p{L}{3,}$/u.test(text)),
    ),
  );
  return word && changed && !/\d{3}/.test(offer.name) ? sibling(offer, word, changed, pick) : undefined;
};

const accessory: Maker = (offer, _, pick) => {
  const name = wordsOf(offer).join(' ');
  const thing = pick([...VOCABULARY.accessories]);
  if (offer.name.toLowerCase().includes(thing)) return undefined;
  const right = { name: `${thing} for ${name}`, description: pick([undefined, `Made for the ${name}.`]) };
  return { left: anyView(offer, pick), right, match: false };
};

/** One site's pages name each other in their boilerplate, and their short names often share a word or two. */
const neighbour: Maker = (offer, stranger, pick) => {
  const [own, others] = [wordsOf(offer), wordsOf(stranger)];
  const common = own.splice(0, pick([0, 1, 2, 3]));
  const atEnd = pick([true, false]);
  const [a, b] = [own, others.slice(1)].map((words) => {
    const start = words.slice(0, pick([1, 2]));
    return (atEnd ? [...start, ...common] : [...common, ...start]).join(' ');
  }) as [string, string];
  if (a.includes(b) || b.includes(a)) return undefined;
  const text = offer.description ?? offer.name;
  const [description, brand] = [pick([text, `${a}, ${b}. ${text}`]), pick([offer.brand, undefined])];
  return {
    left: { name: a, description, brand },
    right: { name: b, description: pick([description, `${b}. ${description}`]), brand },
    match: false,
  };
};

/** Two names of one product may share no word, as in two languages. */
const identified: Maker = (offer, _, pick) => {
  const words = offer.name.split(' ');
  const cut = Math.ceil(words.length / 2);
  const [a, b] = pick([
    [words.slice(0, cut), words.slice(cut)],
    [words, words.slice(0, cut)],
  ]);
  return {
    left: { name: a?.join(' ') ?? '', gtin: ANY_GTIN },
    right: { name: b?.join(' ') ?? '', gtin: ANY_GTIN },
    match: true,
  };
};

/** Each maker, and in how many offers it takes one. */
const MAKERS: [Maker, number][] = [
  [copy, 6],
  [reworded, 6],
  [otherDigit, 6],
  [otherWord, 6],
  [accessory, 15],
  [neighbour, 6],
  [identified, 25],
];

export function madeExamples(examples: Example[]): Example[] {
  const offers = uniqueBy(
    examples.flatMap(({ left, right }) => [left, right]),
    ({ name }) => name,
  );
  let draws = 0;
  const pick: Picker = (items) =>
    items[(hashOf(`draw ${draws++} of many`) >>> 8) % items.length] as (typeof items)[number];
  return MAKERS.flatMap(([make, every]) =>
    Array.from({ length: offers.length / every }, () => make(pick(offers), pick(offers), pick) ?? []).flat(),
  );
}
