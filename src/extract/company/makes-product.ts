import type { ExtractedCompany } from '../types.js';
import { companyKey } from './company-key.js';

/** Whether the site's owner makes the product, and does not only sell it. Unsure is false. */
export function makesProduct(company: ExtractedCompany, product: { name: string; brand?: string }): boolean {
  const key = companyKey(company.name ?? '');
  return key !== '' && key === companyKey(product.brand ?? '');
}
