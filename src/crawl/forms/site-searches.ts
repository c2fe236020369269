import { compareText } from '../../collections.js';
import { isHomePage } from '../../extract/company/page-roles.js';
import type { Place } from '../depths.js';
import type { KnownPage } from '../types.js';
import type { Search } from './find-searches.js';

interface Candidate {
  /** All of one deal, and of one page. */
  searches: Search[];
  from: Place;
  rank: number[];
}

function isBetter(a: Candidate, b: Candidate | undefined): boolean {
  if (!b) return true;
  const difference = a.rank.map((value, index) => value - (b.rank[index] ?? 0)).find(Boolean);
  return (difference ?? compareText(b.from.key, a.from.key)) > 0;
}

/** A home page often features a few records, which are not the stock. */
function listsStock({ listing, url }: KnownPage): boolean {
  if (!listing || listing.isUnpriced || listing.rowCount === 0) return false;
  return listing.paging.length > 0 || !isHomePage(url) || url.includes('?');
}

/** Keeps the site's main search for each deal, and knows whether the crawl needs them. */
export class SiteSearches {
  hasListing = false;
  readonly #best = new Map<string, Candidate>();

  note(from: Place, page: KnownPage): void {
    this.hasListing ||= listsStock(page);
    for (const searches of Map.groupBy(
      page.searches ?? [],
      ({ deal, needsPost, weight }) => `${deal} ${needsPost} ${weight}`,
    ).values()) {
      const { deal = 'any', needsPost, weight } = searches[0] as Search;
      // The form of a result page holds that search's values, so the one nearest the start is the plainest.
      const candidate = { searches, from, rank: [Number(!needsPost), -from.depth, weight] };
      if (isBetter(candidate, this.#best.get(deal))) this.#best.set(deal, candidate);
    }
  }

  /** With the page that holds each. */
  get main(): (Search & { from: Place })[] {
    const canGet = (deal: string): boolean => this.#best.get(deal)?.searches[0]?.needsPost === false;
    const isNeedless = (deal: string): boolean =>
      deal === 'any' ? canGet('sale') && canGet('rent') : !canGet(deal) && canGet('any');
    return [...this.#best].flatMap(([deal, { searches, from }]) =>
      isNeedless(deal) ? [] : searches.map((search) => ({ ...search, from })),
    );
  }
}
