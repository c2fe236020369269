import { countIn, memoized } from '../../collections.js';
import { answersOf, logit } from '../probabilities.js';
import { pageHashOf } from '../shown-pages.js';
import type { SitePage, Verdict } from '../types.js';

/** A link that every page has may be a menu that was taken for content, so it counts this much less. */
const MENU_DISCOUNT = 0.5;
/** Added to the log-odds of a listing, for a page that presents nothing but products. */
const SHOWS_PRODUCTS_WEIGHT = 3;

/** How many pages link to each page, by its hash. */
function countInlinks(pages: SitePage[]): Map<number, number> {
  // Menus repeat the same links on every page, and parsing an address is the costly part.
  const hashOnce = memoized(pageHashOf);
  const counts = new Map<number, number>();
  for (const { links } of pages) {
    for (const target of new Set(links.map(hashOnce))) countIn(counts, target);
  }
  return counts;
}

/** For each page, from 0 to 1: how surely a listing presents it. */
export function listedness(pages: SitePage[], hashes: number[]): number[] {
  const bestListing = new Map<number, number>();
  for (const { verdict } of pages) {
    for (const target of verdict.shows) {
      bestListing.set(target, Math.max(bestListing.get(target) ?? 0, verdict.probabilities.listing));
    }
  }
  const inlinks = countInlinks(pages);
  return hashes.map((hash) => {
    const inMenu = (inlinks.get(hash) ?? 0) / pages.length;
    return (bestListing.get(hash) ?? 0) * (1 - MENU_DISCOUNT * inMenu);
  });
}

/** Whether a page that is no product page is a listing, given the hashes of the site's product pages. */
export function isListing({ kind, probabilities, shows, byUserSegment }: Verdict, products: Set<number>): boolean {
  if (byUserSegment) return kind === 'listing';
  const [, listingOtherwise] = answersOf(probabilities);
  const productShare = shows.filter((hash) => products.has(hash)).length / (shows.length + 1);
  return logit(listingOtherwise) + SHOWS_PRODUCTS_WEIGHT * productShare > 0;
}
