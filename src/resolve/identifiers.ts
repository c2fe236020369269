import { companyKey } from '../extract/company/company-key.js';
import { digestOf } from '../ids.js';
import { foldedWords } from '../values/words.js';
import { pageKeyOf } from '../values/url.js';
import type { StoredRecord } from './types.js';

export type IdentifierKind = 'gtin' | 'mpn' | 'sku' | 'canonical' | 'hreflang' | 'link';

/** Something that records of one product share. */
export interface Identifier {
  id: string;
  kind: IdentifierKind;
}

/** Shorter part numbers, such as `10`, recur within one brand. */
const LEAST_MPN_LENGTH = 4;

/** `KT-X 4410` and `ktx4410` are one code. Signs that tell models apart stay: `4.5`, `3B+`. */
function plainCode(code: string): string {
  return code.toLowerCase().replace(/[\s_-]/g, '');
}

/** The record's own codes of one kind, and those of its variants. */
export function codesOf(record: StoredRecord, kind: 'gtin' | 'sku'): string[] {
  return [record, ...(record.variants ?? [])].flatMap(({ [kind]: code }) => (code ? [plainCode(code)] : []));
}

export function identifiersOf(record: StoredRecord): Identifier[] {
  const identifiers: Identifier[] = [];
  function add(kind: IdentifierKind, ...parts: string[]): void {
    identifiers.push({ id: digestOf(kind, record.domain, ...parts), kind });
  }

  for (const gtin of new Set(codesOf(record, 'gtin'))) add('gtin', gtin);
  const mpn = plainCode(record.mpn ?? '');
  if (record.brand && mpn.length >= LEAST_MPN_LENGTH) add('mpn', companyKey(record.brand), mpn);
  if (record.sku) add('sku', record.siteId, plainCode(record.sku));

  if (!record.url) return identifiers;
  add('link', pageKeyOf(record.url));
  if (record.isRow) return identifiers;
  // With the name, because some sites call their home page the canonical one of every page.
  const canonical = pageKeyOf(record.canonicalUrl ?? record.url);
  add('canonical', canonical, ...foldedWords(record.name));
  // The whole set, so that pages are joined only when each names the other.
  const translations = new Set([pageKeyOf(record.url), ...(record.translations ?? []).map(pageKeyOf)]);
  if (translations.size > 1) add('hreflang', ...[...translations].sort());
  return identifiers;
}
