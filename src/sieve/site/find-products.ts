import { answersOf, logit, PRODUCT_THRESHOLD } from '../probabilities.js';
import type { Verdict } from '../types.js';
import type { Listings } from './listings.js';
import { askPeers, type Tally } from './peers.js';

export interface HeardPage {
  hash: number;
  verdict: Omit<Verdict, 'template'>;
  peers: Tally[];
}

/**
 * Products come in series, and listings lead to them. This is what each sign adds to a page's log-odds, and how much
 * more for each unit of doubt: the less the model recognises of a site, the more its structure must tell.
 */
const SERIES_WEIGHT = { base: 1, inDoubt: 0.25 };
const LISTED_WEIGHT = { base: 3.5, inDoubt: 1 };
/** Pages of every kind have this much support. To have less is no evidence, since the crawl may be partial. */
const ORDINARY_SUPPORT = 1.5;

const MIN_PRODUCT_PROBABILITY = 0.002;
const MAX_LOG_ODDS = 7;
const SURE_LOG_ODDS = 2;
const MAX_DOUBT = 4;
/** Series of news or case studies are common, so series count for more only where not even this many pages are sure. */
const FEW_PAGES = 3;
/** Listings count for more where not even this share of the pages is sure. */
const USUAL_PRODUCT_SHARE = 0.1;

/** Whether the site's evidence could still make this page a product page, so that its product is worth reading now. */
export function mayBeProduct({ kind, probabilities, byUserSegment }: HeardPage['verdict']): boolean {
  return kind === 'product' || (!byUserSegment && probabilities.product >= MIN_PRODUCT_PROBABILITY);
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function logOddsOf({ probabilities }: HeardPage['verdict']): number {
  return clamp(logit(probabilities.product), -MAX_LOG_ODDS, MAX_LOG_ODDS);
}

/** How far the site's likeliest `count` pages fall short of all being sure products. */
function doubtOf(descending: number[], count: number): number {
  return clamp(SURE_LOG_ODDS - (descending.slice(0, count).at(-1) ?? 0), 0, MAX_DOUBT);
}

/** For each page, whether it is a product page once its peers and the site's listings are heard. */
export function findProducts(pages: HeardPage[], listings: Listings): boolean[] {
  const descending = pages.map(({ verdict }) => logOddsOf(verdict)).sort((a, b) => b - a);
  const usualCount = Math.ceil(pages.length * USUAL_PRODUCT_SHARE);
  const seriesWeight = SERIES_WEIGHT.base + SERIES_WEIGHT.inDoubt * doubtOf(descending, FEW_PAGES);
  const listedWeight = LISTED_WEIGHT.base + LISTED_WEIGHT.inDoubt * doubtOf(descending, usualCount);
  return pages.map(({ hash, verdict, peers }) => {
    if (verdict.byUserSegment || !mayBeProduct(verdict)) return verdict.kind === 'product';
    const { pooled, series } = askPeers(peers, logOddsOf(verdict));
    // Listings also lead to narrower listings.
    const [, listingOtherwise] = answersOf(verdict.probabilities);
    const support = seriesWeight * series + listedWeight * listings.listedness(hash) * (1 - listingOtherwise);
    return pooled + Math.max(0, support - ORDINARY_SUPPORT) >= logit(PRODUCT_THRESHOLD);
  });
}
