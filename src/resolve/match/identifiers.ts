import { LEAST_MPN_LENGTH } from '../identifiers.js';
import { haveOneSource } from '../same-source.js';
import type { Profile } from './profile.js';

export interface SharedIdentifier {
  name: string;
  code: string;
}

/** A code that both carry, and that only one product can have. */
export function sharedIdentifier(a: Profile, b: Profile): SharedIdentifier | undefined {
  const { gtin, sku, brand, exactMpn } = a;
  if (gtin && gtin === b.gtin) return { name: 'GTIN', code: gtin };
  if (sku && sku === b.sku && haveOneSource(a, b)) return { name: 'SKU at one seller', code: sku };
  // Every car of one model has that model's part number.
  const isPart = !a.traits && brand && brand === b.brand && exactMpn.length >= LEAST_MPN_LENGTH;
  return isPart && exactMpn === b.exactMpn ? { name: 'brand and part number', code: exactMpn } : undefined;
}
