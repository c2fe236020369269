import type { ExtractedProduct } from '../extract/types.js';
import { idOf } from '../ids.js';
import type { Page } from '../page/model.js';
import { pageKeyOf } from '../values/url.js';
import type { CrawledListing } from './read-listing.js';

/** The other products that a model found on a product page. They have no page of their own, so they are its rows. */
export function othersAsListing(
  page: Page,
  domain: string,
  others: ExtractedProduct[] = [],
): CrawledListing | undefined {
  if (others.length === 0) return undefined;
  const rows = others.map((product) => ({
    id: idOf('record', 'other', pageKeyOf(page.url), product.name),
    content: { ...product, domain, language: page.language, isRow: true } as const,
  }));
  return { rows, notes: { rowCount: rows.length, paging: [], isByModel: true } };
}
