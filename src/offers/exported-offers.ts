// What only the offers of `sluice export` have.

import { MERGED_FIELDS } from '../export/products.js';
import type { Evidence, Spec } from '../extract/types.js';
import { inWords } from '../values/words.js';
import type { Offer } from './offer.js';

const PRODUCT_ID = /^product_[\da-f]{24}$/;
const LONGEST_EVIDENCE = 200;

export function mergedIdOf({ mergedId = '' }: Offer): string | undefined {
  return PRODUCT_ID.test(mergedId) ? mergedId : undefined;
}

/** A value that won the vote before wins it again, since one with evidence outweighs one without. */
export function mergedEvidenceOf(offer: Offer): Evidence[] {
  const winners = offer.mergedFields?.split(' ') ?? [];
  return MERGED_FIELDS.filter((field) => winners.includes(field)).map((field) => ({
    field: field === 'image' ? 'images' : field,
    method: 'export',
    text: offer[field]?.slice(0, LONGEST_EVIDENCE) ?? '',
    confidence: 1,
  }));
}

/** An export has keys for labels: `maxHead` is shown as `Max head`. */
export function withReadableLabel(spec: Spec): Spec {
  return spec.label === spec.key ? { ...spec, label: inWords(spec.key) } : spec;
}
