import { uniqueBy } from '../collections.js';
import { companyKey } from '../extract/company/company-key.js';
import { digestOf } from '../ids.js';
import { pageKeyOf } from '../values/url.js';
import { foldedWords } from '../values/words.js';
import { withoutLanguage } from './languages.js';
import { type IdentifierKind, roleOf, type SourcedRecord } from './types.js';

/** Something that records of one product may share. */
export interface Identifier {
  id: string;
  kind: IdentifierKind;
  /** The code or the address, in one spelling. */
  value: string;
}

/** Shorter part numbers, such as `10`, recur within one brand. */
export const LEAST_MPN_LENGTH = 4;

/** An identifier on more records than this tells nothing. The limits bound the work for each new record. */
export const MAX_HOLDERS = { image: 40, other: 1000 } as const;

/** `KT-X 4410` and `ktx4410` are one code. Signs that tell models apart stay: `4.5`, `3B+`. */
export function plainCode(code: string): string {
  return code.toLowerCase().replace(/[\s_-]/g, '');
}

/** The record's own codes of one kind, and those of its variants. */
export function codesOf(record: SourcedRecord, kind: 'gtin' | 'sku'): string[] {
  return [record, ...(record.variants ?? [])].flatMap(({ [kind]: code }) => (code ? [plainCode(code)] : []));
}

export function identifiersOf(record: SourcedRecord): Identifier[] {
  const { domain, source, brand, sku, url, canonicalUrl = url, images: [image] = [] } = record;
  const identifiers: Identifier[] = [];
  function add(kind: IdentifierKind, value: string, ...scope: string[]): void {
    identifiers.push({ id: digestOf(kind, ...scope, value), kind, value });
  }

  if (record.mergedId) add('export', record.mergedId, domain);
  for (const gtin of codesOf(record, 'gtin')) add('gtin', gtin, domain);
  const mpn = plainCode(record.mpn ?? '');
  if (brand && mpn.length >= LEAST_MPN_LENGTH) add('mpn', mpn, domain, companyKey(brand));
  if (sku && source) add('sku', plainCode(sku), domain, source);

  if (url && canonicalUrl) {
    const [address, canonical] = [pageKeyOf(url), pageKeyOf(canonicalUrl)];
    add('link', address);
    if (roleOf(record) === 'subject') {
      add('link', canonical);
      // With the name, because some sites call their home page the canonical one of every page.
      add('canonical', canonical, domain, ...foldedWords(record.name));
      // The whole set, so that pages are joined only when each names the other.
      const translations = new Set([address, ...(record.translations ?? []).map(pageKeyOf)]);
      if (translations.size > 1) add('hreflang', [...translations].sort().join(' '), domain);
      add('path', pageKeyOf(withoutLanguage(url, record.language)), domain);
      if (image && source) add('image', image, domain, source);
    }
  }
  return uniqueBy(identifiers, ({ id }) => id);
}
