import { fold, squash } from '../../values/words.js';
import type { ExtractedCompany } from '../types.js';
import { companyWords, mentions } from './company-key.js';
import { COMPANY_WORDS } from './company-words.js';

const DESCRIPTORS = new Set(COMPANY_WORDS.descriptors.map(fold));

/** `Acme Group Ltd` and `ACME USA` are both `acme`. */
function coreWords(name: string): string[] {
  return companyWords(name).filter((word, i) => i === 0 || !DESCRIPTORS.has(word));
}

/** Whether the site's owner makes the product, and does not only sell it. Unsure is false. */
export function makesProduct(company: ExtractedCompany, product: { name: string; brand?: string }): boolean {
  const { name = '', isManufacturer } = company;
  const core = coreWords(name);
  // Shop software gives the shop's own name as the brand when none is entered.
  if (core.length === 0 || isManufacturer === false) return false;
  if (!product.brand || squash(product.brand) === '') {
    return isManufacturer ?? companyWords(product.name).slice(0, core.length).join('') === core.join('');
  }
  // Without that word from the company, `Ford of Oxford` would make Fords.
  return (
    coreWords(product.brand).join('') === core.join('') || (isManufacturer === true && mentions(name, product.brand))
  );
}
