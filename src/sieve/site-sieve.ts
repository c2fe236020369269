import { pageHashOf } from './shown-pages.js';
import { findProducts, type HeardPage, logOddsOf } from './site/find-products.js';
import { isListing, Listings } from './site/listings.js';
import { Peers } from './site/peers.js';
import type { PageKind, SieveStage, SitePage } from './types.js';

export interface Decision {
  kind: PageKind;
  stage: SieveStage;
}

/** Gives each page its final kind, with the whole site as evidence. It keeps little of each, and their order changes no kind. */
export class SiteSieve {
  readonly #peers = new Peers();
  readonly #listings = new Listings();
  readonly #pages: HeardPage[] = [];

  hear(page: SitePage): void {
    const { template, ...verdict } = page.verdict;
    const peers = this.#peers.join(page.url, template, logOddsOf(verdict));
    this.#listings.hear(page);
    this.#pages.push({ hash: pageHashOf(page.url), verdict, peers });
  }

  /** In the order in which the pages were heard. */
  decide(): Decision[] {
    const isProduct = findProducts(this.#pages, this.#listings);
    const products = new Set(this.#pages.flatMap(({ hash }, index) => (isProduct[index] ? hash : [])));
    return this.#pages.map(({ verdict }, index) => {
      const otherwise = isListing(verdict, products) ? 'listing' : 'other';
      const kind = isProduct[index] ? 'product' : otherwise;
      return { kind, stage: kind === verdict.kind ? verdict.stage : 'site' };
    });
  }
}

export function settleKinds(pages: SitePage[]): Decision[] {
  const sieve = new SiteSieve();
  for (const page of pages) sieve.hear(page);
  return sieve.decide();
}
