import type { Spec } from '../../extract/types.js';
import type { Offer } from '../../offers/offer.js';
import { toSpec } from '../../values/spec.js';
import type { Comparable } from './types.js';

export function specsOf({ attributes = {} }: Offer): Spec[] {
  return Object.entries(attributes).flatMap(([label, value]) =>
    value === null || value === '' ? [] : [toSpec(label, String(value))],
  );
}

export function comparableOf(offer: Offer): Comparable {
  return { ...offer, specs: specsOf(offer) };
}
