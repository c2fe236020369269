import { countIn, remembering } from '../../collections.js';
import { answersOf, logit } from '../probabilities.js';
import { pageHashOf } from '../shown-pages.js';
import type { SitePage, Verdict } from '../types.js';

/** A link that every page has may be a menu that was taken for content, so it counts this much less. */
const MENU_DISCOUNT = 0.5;
/** Added to the log-odds of a listing, for a page that presents nothing but products. */
const SHOWS_PRODUCTS_WEIGHT = 3;

/** Menus repeat the same links on every page, and parsing an address is the costly part. */
const hashOfLink = remembering(pageHashOf);

/** What a site's pages say of one another, by their hashes. */
export class Listings {
  readonly #bestListing = new Map<number, number>();
  readonly #inlinks = new Map<number, number>();
  #pages = 0;

  hear({ verdict: { shows, probabilities }, links }: SitePage): void {
    this.#pages += 1;
    for (const target of shows) {
      this.#bestListing.set(target, Math.max(this.#bestListing.get(target) ?? 0, probabilities.listing));
    }
    for (const target of new Set(links.map(hashOfLink))) countIn(this.#inlinks, target);
  }

  /** From 0 to 1: how surely a listing presents the page. */
  listedness(hash: number): number {
    const inMenu = (this.#inlinks.get(hash) ?? 0) / this.#pages;
    return (this.#bestListing.get(hash) ?? 0) * (1 - MENU_DISCOUNT * inMenu);
  }
}

/** Whether a page that is no product page is a listing, given the hashes of the site's product pages. */
export function isListing(
  { kind, probabilities, shows, byUserSegment }: Omit<Verdict, 'template'>,
  products: Set<number>,
): boolean {
  if (byUserSegment) return kind === 'listing';
  const [, listingOtherwise] = answersOf(probabilities);
  const productShare = shows.filter((hash) => products.has(hash)).length / (shows.length + 1);
  return logit(listingOtherwise) + SHOWS_PRODUCTS_WEIGHT * productShare > 0;
}
