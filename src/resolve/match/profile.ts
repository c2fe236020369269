import { companyKey } from '../../extract/company/company-key.js';
import { toGtin } from '../../values/identifiers.js';
import { foldedWords, squash } from '../../values/words.js';
import type { Comparable } from './types.js';

const LONGEST_NAME = 300;

/** A record, read once for all the pairs that it takes part in. */
export interface Profile {
  words: string[];
  codes: string[];
  brand?: string;
  gtin?: string;
  sku?: string;
  price?: number;
  source?: string;
}

export function profileOf({ name, brand, gtin, mpn, sku, price, source }: Comparable): Profile {
  const text = name.slice(0, LONGEST_NAME);
  const codes = [...text.split(/\s/), mpn ?? ''].map(squash).filter((code) => code.length > 3 && /\d/.test(code));
  return {
    words: [...new Set(foldedWords(text))],
    codes: [...new Set(codes)],
    brand: brand && companyKey(brand),
    gtin: gtin && toGtin(gtin),
    sku: sku && squash(sku),
    price,
    source,
  };
}
