import { z } from 'zod';
import { readDataFile } from '../../domains/data-file.js';
import type { Page } from '../../page/model.js';
import { firstText, itemsOf } from '../../page/structured-item.js';
import { PhraseFinder } from '../../values/phrases.js';
import { ownerItem } from './owner-item.js';

/** The ISO code that each kind of clue on a page points to. */
export type CountryClues = Partial<Record<keyof typeof WEIGHT, string>>;

const WEIGHT = { address: 4, host: 3, phone: 3, taxNumber: 3, postcode: 2, footer: 2, language: 1 };
const LEAST_SCORE = 2;

const CALLING_CODES = Object.entries(readDataFile('gazetteers/countries.yaml', z.record(z.string(), z.int())));
const COUNTRIES = new Set(CALLING_CODES.map(([country]) => country));
const NAME_LANGUAGES = ['en', 'de', 'fr', 'es', 'nl', 'it', 'pt', 'pl', 'tr', 'sv'];
/** Sold to anyone for the word that they spell. */
const BORROWED_ENDINGS = new Set(['co', 'id', 'is', 'li', 'md']);
const POSTCODES: [string, RegExp][] = [
  ['GB', /\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b/],
  ['CA', /\b[A-Z]\d[A-Z] \d[A-Z]\d\b/],
  ['US', /, [A-Z]{2},? \d{5}\b/],
  ['DE', /\bD-\d{5}\b/],
];
const TAX_NUMBER = /\b(AT(?=U)|BE|CZ|DE|DK|ES|FI|FR|GB|IT|NL|PL|PT|RO|SE)[ A-Z]?\d{8,12}(?:B\d\d)?\b/;
const INTERNATIONAL_NUMBER = /(?<![\w%])\+ ?\(?([1-9]\d{0,2})(?:[ ().-]{0,3}\d){7}/;
/** What follows a postcode: the town, and then the country. */
const ADDRESS_END = /(?<!©.{0,12})\b(?:\d{3,6}|\d[A-Z]{2})\b[^\d\n]{0,50}(?:\n[^\d\n]{0,30})?/g;
const FOOTER_CHARACTERS = 1500;

let countryNames: PhraseFinder<string> | undefined;

/** The country that the text names, if it names only one: a list of markets says nothing. */
function onlyCountryIn(text: string): string | undefined {
  countryNames ??= new PhraseFinder([
    ['USA', 'US'],
    ['England', 'GB'],
    ['Turkey', 'TR'],
    ...NAME_LANGUAGES.flatMap((language) => {
      const names = new Intl.DisplayNames(language, { type: 'region' });
      return [...COUNTRIES].map((country) => [names.of(country) ?? country, country] as const);
    }),
  ]);
  const named = new Set(countryNames.findAll(text).map(({ value }) => value));
  return named.size === 1 ? [...named][0] : undefined;
}

function asCountry(code: string | undefined): string | undefined {
  const country = code?.toUpperCase().replace('UK', 'GB');
  return country && COUNTRIES.has(country) ? country : undefined;
}

function declaredCountry(page: Page): string | undefined {
  const owner = ownerItem(page);
  const [address] = owner ? itemsOf(owner, 'address') : [];
  const text = address && firstText(address, 'addresscountry');
  return text ? (asCountry(text) ?? onlyCountryIn(text)) : undefined;
}

/** Only the calling code is read, and the number is not kept. */
function countryOfPhone(text: string): string | undefined {
  const digits = INTERNATIONAL_NUMBER.exec(text)?.[1];
  return CALLING_CODES.filter(([, code]) => digits?.startsWith(String(code))).sort(([, a], [, b]) => b - a)[0]?.[0];
}

function countryOfLanguage(language = ''): string | undefined {
  const [, name = '', region] = /^([a-z]{2})(?:-([a-z]{2}))?$/.exec(language) ?? [];
  // `en-US` is every template's default.
  return name === '' || language === 'en' || language === 'en-us'
    ? undefined
    : asCountry(region ?? new Intl.Locale(name).maximize().region);
}

export function countryClues(page: Page, hosts: string[]): CountryClues {
  const footer = page.text.slice(-FOOTER_CHARACTERS);
  const endings = hosts
    .map((host) => host.slice(host.lastIndexOf('.') + 1))
    .filter((ending) => !BORROWED_ENDINGS.has(ending));
  const postcode = POSTCODES.find(([, pattern]) => pattern.test(footer))?.[0];
  const phone = countryOfPhone(footer) ?? countryOfPhone(page.text);
  return {
    address: declaredCountry(page),
    host: endings.map(asCountry).find(Boolean),
    // The two share a calling code.
    phone: phone === 'US' && postcode === 'CA' ? 'CA' : phone,
    taxNumber: TAX_NUMBER.exec(footer)?.[1],
    postcode,
    footer: onlyCountryIn(footer.match(ADDRESS_END)?.join('\n') ?? ''),
    language: countryOfLanguage(page.language),
  };
}

/** Each kind of clue shares its weight among the countries that it points to. */
export function decideCountry(pages: CountryClues[]): string | undefined {
  const scores = new Map<string, number>();
  for (const kind of Object.keys(WEIGHT) as (keyof CountryClues)[]) {
    const votes = pages.flatMap((clues) => clues[kind] ?? []);
    // One country named at the foot of one page among many is chance.
    const voters = kind === 'footer' ? pages.length : votes.length;
    for (const country of votes) scores.set(country, (scores.get(country) ?? 0) + WEIGHT[kind] / voters);
  }
  const [country, score = 0] = [...scores].sort(([, a], [, b]) => b - a)[0] ?? [];
  return score > LEAST_SCORE - 1e-9 ? country : undefined;
}
