import type { Availability, PricePeriod } from '../extract/types.js';
import { foldRows } from '../resolve/fold-rows.js';
import { CATEGORY_SEPARATOR } from '../values/category.js';
import type { Money, SourceProduct, SourceRecord, SourceVariant } from './source.js';

/** Those on which a product's offers vote. */
export const MERGED_FIELDS = ['name', 'description', 'brand', 'category', 'image', 'currency'] as const;
type MergedField = (typeof MERGED_FIELDS)[number];

/** A key with several values has a list. */
export type Attributes = Record<string, string | string[]>;

export interface Priced {
  price?: number;
  currency?: string;
  period?: PricePeriod;
}

export interface ExportedVariant extends Priced {
  name?: string;
  sku?: string;
  gtin?: string;
  availability?: Availability;
  attributes?: Attributes;
}

interface Described {
  id: string;
  name: string;
  description?: string;
  domain: string;
  brand?: string;
  category?: string;
  image?: string;
}

/** In the form that `sluice import` reads. */
export interface ExportedOffer extends Described, Omit<ExportedVariant, 'name'> {
  /** Its product, and the fields of that which have this offer's value. With these, an import makes the same product. */
  mergedId: string;
  mergedFields?: string;
  source?: string;
  mpn?: string;
  regularPrice?: number;
  url?: string;
  variants?: ExportedVariant[];
}

export interface ExportedProduct extends Described, Priced {
  attributes?: Attributes;
  offers: ExportedOffer[];
}

type Nullable<T> = { [Key in keyof T]: undefined extends T[Key] ? T[Key] | null : T[Key] };

function withoutBlanks<T>(fields: Nullable<T>): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null && value !== '')) as T;
}

function pricedAt(money: Money | null | undefined): Nullable<Priced> {
  return { price: money?.amount, currency: money?.currency, period: money?.period };
}

function byKey(attributes: SourceVariant['attributes']): Attributes | undefined {
  const entries = [...Map.groupBy(attributes, ({ key }) => key)].map(([key, group]) => {
    const values = group.map(({ value }) => value);
    return [key, values.length === 1 ? values[0] : values];
  });
  return entries.length > 0 ? (Object.fromEntries(entries) as Attributes) : undefined;
}

function variantOf({ name, sku, gtin, price, availability, attributes }: SourceVariant): ExportedVariant {
  return withoutBlanks({ name, sku, gtin, ...pricedAt(price), availability, attributes: byKey(attributes) });
}

function fieldsInCommon(record: SourceRecord, product: SourceProduct): MergedField[] {
  const isSame: Record<MergedField, boolean> = {
    name: record.name === product.name,
    description: !!product.description && record.description === product.description,
    brand: !!product.brand && record.brand === product.brand,
    category: product.category.length > 0 && record.category?.join() === product.category.join(),
    image: !!product.image && record.images?.[0] === product.image,
    currency: !!product.price?.currency && record.price?.currency === product.price.currency,
  };
  return MERGED_FIELDS.filter((field) => isSame[field]);
}

function offerOf(record: SourceRecord, product: SourceProduct): ExportedOffer {
  const { description, brand, mpn, url, variants } = record;
  return withoutBlanks<ExportedOffer>({
    id: record.offerId ?? record.id,
    source: record.company?.name,
    name: product.name,
    ...variantOf(record),
    regularPrice: record.regularPrice?.amount,
    description,
    domain: product.domain,
    brand,
    mpn,
    category: record.category?.join(CATEGORY_SEPARATOR),
    url,
    image: record.images?.[0],
    variants: variants.length > 0 ? variants.map(variantOf) : undefined,
    mergedId: product.id,
    mergedFields: fieldsInCommon(record, product).join(' '),
  });
}

function filledFrom(page: SourceRecord, row: SourceRecord): SourceRecord {
  const keys = new Set(page.attributes.map(({ key }) => key));
  const isPriced = [page, ...page.variants].some(({ price }) => price);
  return {
    ...page,
    price: isPriced ? page.price : row.price,
    availability: page.availability ?? row.availability,
    images: page.images?.length ? page.images : row.images,
    attributes: [...page.attributes, ...row.attributes.filter(({ key }) => !keys.has(key))],
  };
}

/** The merged product, with what is on offer now. What is not known is left out. */
export function exportedProduct(product: SourceProduct): ExportedProduct {
  const { id, name, description, domain, brand, category, image, price, attributes, records } = product;
  const current = records.filter(({ goneAt }) => !goneAt);
  return withoutBlanks<ExportedProduct>({
    id,
    name,
    description,
    domain,
    brand,
    category: category.join(CATEGORY_SEPARATOR),
    image,
    ...pricedAt(price),
    attributes: byKey(attributes),
    offers: foldRows(current, (record) => record.company?.id ?? record.id, filledFrom).map((record) =>
      offerOf(record, product),
    ),
  });
}
