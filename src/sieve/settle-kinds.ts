import { pageHashOf } from './shown-pages.js';
import { findProducts, mayBeProduct } from './site/find-products.js';
import { isListing } from './site/listings.js';
import type { PageKind, SieveStage, SitePage } from './types.js';

export { mayBeProduct, type SitePage };

/** Each page's final kind, with the whole site as evidence, in the order given. The order does not change a kind. */
export function settleKinds(pages: SitePage[]): { kind: PageKind; stage: SieveStage }[] {
  const hashes = pages.map(({ url }) => pageHashOf(url));
  const isProduct = findProducts(pages, hashes);
  const products = new Set(hashes.filter((_, index) => isProduct[index]));
  return pages.map(({ verdict }, index) => {
    const otherwise = isListing(verdict, products) ? 'listing' : 'other';
    const kind = isProduct[index] ? 'product' : otherwise;
    return { kind, stage: kind === verdict.kind ? verdict.stage : 'site' };
  });
}
