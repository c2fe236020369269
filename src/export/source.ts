// What an export reads of a product, in the shape of the public API. Nothing in this folder but `stored-products.ts` needs Node.js.
import type { Availability, PricePeriod } from '../extract/types.js';

export interface Money {
  amount: number;
  currency?: string | null;
  period?: PricePeriod | null;
}

export interface SourceVariant {
  name?: string | null;
  sku?: string | null;
  gtin?: string | null;
  price?: Money | null;
  availability?: Availability | null;
  attributes: { key: string; value: string }[];
}

export interface SourceRecord extends SourceVariant {
  id: string;
  offerId?: string | null;
  company?: { id: string; name: string } | null;
  isRow?: boolean;
  goneAt?: unknown;
  url?: string | null;
  description?: string | null;
  brand?: string | null;
  mpn?: string | null;
  category?: string[];
  images?: string[];
  regularPrice?: Pick<Money, 'amount'> | null;
  variants: SourceVariant[];
}

export interface SourceProduct {
  id: string;
  name: string;
  description?: string | null;
  domain: string;
  brand?: string | null;
  category: string[];
  image?: string | null;
  price?: Money | null;
  attributes: { key: string; value: string }[];
  records: SourceRecord[];
}

const TERMS = 'name sku gtin price { amount currency period } availability attributes { key value }';

/** Selects a `SourceProduct`. The query declares `$records`. */
export const SOURCE_FIELDS: string = `
  id name description domain brand category image price { amount currency period } attributes { key value }
  records(first: $records) {
    id offerId company { id name } isRow goneAt url description brand mpn category images regularPrice { amount }
    ${TERMS} variants { ${TERMS} }
  }`;
