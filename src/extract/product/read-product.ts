import type { Page } from '../../page/model.js';
import { textOf } from '../../page/tree.js';
import type { ExtractedProduct } from '../types.js';

/** The page's subject. Undefined when the page does not even name one. */
export async function readProduct(page: Page): Promise<ExtractedProduct | undefined> {
  const heading = page.elements.find(({ tag }) => tag === 'h1');
  const name = (heading && textOf(page, heading)) || page.title;
  return name ? { name, evidence: [] } : undefined;
}
