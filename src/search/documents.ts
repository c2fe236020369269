import type { Company, Product } from '../graph/projections.js';
import type { Offer } from '../resolve/types.js';
import { CATEGORY_SEPARATOR, categoryPaths } from '../values/category.js';
import { fold } from '../values/words.js';
import type { Entity } from './types.js';

/** One value of one key, as it is spelt. */
export interface Term {
  text: string;
  number?: number;
  upTo?: number;
  /** Empty for a bare number. Numbers compare only within one unit. */
  unit?: string;
}

export type Terms = ReadonlyMap<string, Term[]>;

/** An entity, as filters and facets see it. */
export interface Document {
  entity: Entity;
  terms: Terms;
  /** Filters on the keys of an offer must hold for one of these together. There is at least one. */
  offers: Terms[];
}

/** A key for the index's own use: no client can name one with a space. */
export const PRICE_UNIT = 'price unit';
export const OFFER_KEYS: ReadonlySet<string> = new Set(['company', 'availability', 'currency', 'price', PRICE_UNIT]);
/** A company is found by these keys of what it offers. */
export const INHERITED_KEYS = ['brand', 'category', 'domain'];

/** The same for every spelling. */
export function tokenOf(text: string): string {
  return fold(text).replace(/\s+/g, ' ').replace(/ ?> ?/g, CATEGORY_SEPARATOR).replace(/ {2}/g, ' ').trim();
}

function textTerms(...texts: (string | undefined)[]): Term[] {
  return texts.filter(Boolean).map((text) => ({ text: text as string }));
}

function termsFrom(entries: [string, Term[]][]): Terms {
  return new Map(entries.filter(([, terms]) => terms.length > 0));
}

function offerTerms({ companyId, availability, price, currency: given = '', period }: Offer): Terms {
  const currency = given.toUpperCase();
  // A rent is a unit of its own, such as `GBP/MONTH`, so it is never compared with a sale price.
  const unit = period ? `${currency}/${period}` : currency;
  return termsFrom([
    ['company', textTerms(companyId)],
    ['availability', textTerms(availability)],
    ['currency', textTerms(currency)],
    ['price', price === undefined ? [] : [{ text: `${price} ${unit}`.trim(), number: price, unit }]],
    [PRICE_UNIT, price === undefined ? [] : [{ text: unit, number: 0, unit }]],
  ]);
}

export function productDocument(product: Product): Document {
  const { attributes, brand, category, domain, offers } = product;
  const ofAttributes = [...Map.groupBy(attributes, ({ key }) => key)].map(([key, values]): [string, Term[]] => [
    key,
    values.map(({ value, number, upTo, unit = '' }) => ({ text: value, number, upTo, unit })),
  ]);
  const terms = termsFrom([
    ...ofAttributes,
    ['brand', textTerms(brand)],
    ['category', textTerms(...categoryPaths(category))],
    ['domain', textTerms(domain)],
  ]);
  return { entity: product, terms, offers: offers.map(offerTerms) };
}

export function companyDocument(company: Company, inherited: (key: string) => string[]): Document {
  const terms = termsFrom([
    ...INHERITED_KEYS.map((key): [string, Term[]] => [key, inherited(key).map((text) => ({ text }))]),
    ['country', textTerms(company.country)],
  ]);
  return { entity: company, terms, offers: [offerTerms({ companyId: company.id })] };
}
