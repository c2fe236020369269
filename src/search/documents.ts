import { groupBy, uniqueBy } from '../collections.js';
import type { Company, Product } from '../graph/projections.js';
import type { Offer } from '../resolve/types.js';
import { fold } from '../values/words.js';
import type { Entity } from './types.js';

/** One value of one key. */
export interface Term {
  /** The same for every spelling. */
  token: string;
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

export const OFFER_KEYS: ReadonlySet<string> = new Set(['company', 'availability', 'currency', 'price']);
export const CATEGORY_SEPARATOR = ' > ';

export function tokenOf(text: string): string {
  return fold(text)
    .replace(/\s*>\s*/g, CATEGORY_SEPARATOR)
    .replace(/\s+/g, ' ')
    .trim();
}

function textTerms(...texts: (string | undefined)[]): Term[] {
  return texts.flatMap((text) => (text ? [{ token: tokenOf(text), text }] : []));
}

function termsFrom(entries: [string, Term[]][]): Terms {
  return new Map(entries.filter(([, terms]) => terms.length > 0));
}

/** A rent is a unit of its own, such as `GBP/MONTH`, so it is never compared with a sale price. */
function priceTerms({ price, currency = '', period }: Offer): Term[] {
  if (price === undefined) return [];
  const unit = period ? `${currency}/${period}` : currency;
  return textTerms(`${price} ${unit}`.trim()).map((term) => ({ ...term, number: price, unit }));
}

function offerTerms(offer: Offer): Terms {
  return termsFrom([
    ['company', textTerms(offer.companyId)],
    ['availability', textTerms(offer.availability)],
    ['currency', textTerms(offer.currency)],
    ['price', priceTerms(offer)],
  ]);
}

export function productDocument(product: Product): Document {
  const { attributes, brand, category, domain, offers } = product;
  const ofAttributes = [...groupBy(attributes, ({ key }) => key)].map(([key, values]): [string, Term[]] => [
    key,
    values.map(({ value, number, upTo, unit = '' }) => ({ token: tokenOf(value), text: value, number, upTo, unit })),
  ]);
  const paths = category.map((_, depth) => category.slice(0, depth + 1).join(CATEGORY_SEPARATOR));
  const terms = termsFrom([
    ...ofAttributes,
    ['brand', textTerms(brand)],
    ['category', textTerms(...paths)],
    ['domain', textTerms(domain)],
  ]);
  return { entity: product, terms, offers: offers.map(offerTerms) };
}

/** A company is found by its country, and by the brands, categories and domains of what it offers. */
export function companyDocument(company: Company, offered: Document[]): Document {
  const inherited = ['brand', 'category', 'domain'].map((key): [string, Term[]] => [
    key,
    uniqueBy(
      offered.flatMap(({ terms }) => terms.get(key) ?? []),
      ({ token }) => token,
    ),
  ]);
  const terms = termsFrom([...inherited, ['country', textTerms(company.country)]]);
  return { entity: company, terms, offers: [offerTerms({ companyId: company.id })] };
}
