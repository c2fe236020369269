import type { Variant } from '../extract/types.js';
import { plainCode } from './identifiers.js';

type Coded = Pick<Variant, 'gtin' | 'sku'> & { mpn?: string; variants?: Variant[] };

/** The record as if it had never stated these codes. */
export function withoutCodes<R extends Coded>(record: R, placeholders: readonly string[] = []): R {
  if (placeholders.length === 0) return record;
  const real = (code: string | undefined): string | undefined =>
    code && !placeholders.includes(plainCode(code)) ? code : undefined;
  return {
    ...record,
    gtin: real(record.gtin),
    sku: real(record.sku),
    mpn: real(record.mpn),
    variants: record.variants?.map((variant) => withoutCodes(variant, placeholders)),
  };
}
