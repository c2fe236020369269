import type { Page } from '../page/model.js';
import { readProduct } from './product/read-product.js';
import type { ExtractedProduct } from './types.js';

export interface Subject {
  domain: string;
  product: ExtractedProduct;
}

/** All that a product page says about its subject. Unless it is given, the domain is decided from the page. */
export async function readSubject(page: Page, domain?: string): Promise<Subject | undefined> {
  const product = await readProduct(page);
  return product && { domain: domain ?? 'products', product };
}
