import type { Spec } from '../../extract/types.js';

/** What judging needs of a record or an offer. */
export interface Comparable {
  name: string;
  description?: string;
  brand?: string;
  gtin?: string;
  mpn?: string;
  sku?: string;
  price?: number;
  currency?: string;
  /** Its domain's attributes are among them. */
  specs?: Spec[];
  /** `products` unless given. */
  domain?: string;
  /** The site or the seller. A SKU means something only within one. */
  source?: string;
}

/** A conflict that forbids a merge, whatever the score. */
export type Veto = 'domain' | 'gtin' | 'sku' | 'model' | 'quantity' | 'pack' | 'attribute';

export interface Judgement {
  /** The probability that the two are one product. */
  score: number;
  /** Whether to merge them unasked. */
  merge: boolean;
  veto?: Veto;
}
