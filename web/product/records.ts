import { uniqueBy } from '../../src/collections.js';
import { pageKeyOf } from '../../src/values/url.js';
import { inWords } from '../../src/values/words.js';
import type { RecordFragment } from '../api/generated.js';

export const sellerOf = ({ company }: RecordFragment): string => company?.name ?? 'Unnamed seller';

/** A row of a list and the page that it leads to are one offer. Pages come first in the API's order. */
export function offersIn(records: RecordFragment[]): RecordFragment[] {
  const placeOf = ({ id, company, url }: RecordFragment): string =>
    url && URL.canParse(url) ? `${company?.id} ${pageKeyOf(url)}` : id;
  const pages = new Set(records.filter(({ isRow }) => !isRow).map(placeOf));
  const telling = records.filter((record) => !record.isRow || record.price || !pages.has(placeOf(record)));
  return uniqueBy(telling, (record) => `${placeOf(record)} ${record.price?.amount}`);
}

/** `specs.weight` is `Weight`. */
export function labelOfField(field: string): string {
  const name = field.replace(/^(specs|attributes)\./, '');
  return /^(sku|mpn|gtin)$/.test(name) ? name.toUpperCase() : inWords(name);
}

/** What a record holds for a field, as `correctPage` takes it. */
export function valuesOf(record: RecordFragment): Map<string, string> {
  const { name, description, brand, price, regularPrice, availability, sku, mpn, gtin, page } = record;
  const amounts = { price: price?.amount, regularPrice: regularPrice?.amount, currency: price?.currency };
  const own = { name, description, brand, ...amounts, availability, sku, mpn, gtin, kind: page?.kind };
  return new Map([
    ...Object.entries(own).map(([field, value]) => [field, String(value ?? '')] as const),
    ...record.attributes.map(({ key, value }) => [`specs.${key}`, value] as const),
    ...record.specs.map(({ key, text }) => [`specs.${key}`, text] as const),
  ]);
}
