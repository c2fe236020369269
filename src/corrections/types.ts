import type { Rule } from '../extract/templates/types.js';

/** What a person says of one field of one page. */
export interface Correction {
  id: string;
  pageId: string;
  url: string;
  /** `kind`, a field of the product, or `specs.LABEL`. */
  field: string;
  /** Left out: the page shows no such value. */
  value?: string;
  createdAt: number;
  /** What it teaches the page's siblings, once its value has been found on the page. */
  rule?: Rule;
}

/** The method of a corrected value's evidence. */
export const BY_CORRECTION = 'correction';
export const SPECS_PREFIX = 'specs.';
const NUMBER_FIELDS: ReadonlySet<string> = new Set(['price', 'regularPrice']);

export function typedValue({ field, value }: Correction): string | number | undefined {
  return value !== undefined && NUMBER_FIELDS.has(field) ? Number(value) : value;
}
