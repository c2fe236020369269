// Whether a page is there for its list. The sieve has a say, but a list can also speak for itself.
import { shareOf, sumOf } from '../../../collections.js';
import { type Domain, SPECIAL_DOMAINS } from '../../../domains/definitions.js';
import type { Page } from '../../../page/model.js';
import { perPage } from '../../../page/per-page.js';
import { structuredItems } from '../../../page/structured-data.js';
import { contentHeading } from '../../../page/tree.js';
import type { KindProbabilities } from '../../../sieve/types.js';
import { type Line, pageLines } from '../../product/area/lines.js';
import { hasOwnPrice, ownPricesIn, pricesIn } from '../alignment/read-prices.js';
import { isChoice, statedCount } from '../annotation/stated-count.js';
import { decideDomain } from '../decide-domain.js';
import { type Run, sampleOf, textIn } from '../run.js';
import { staysOnSite } from './choose-areas.js';
import type { Area } from './data-areas.js';

export const LEAST_LISTING_CHANCE = { withProse: 0.01, unpriced: 0.03, doubtful: 0.2, sure: 0.5 };
const LIKELY_PRODUCT = 0.5;
const MAX_JUDGED = 12;
const ARTICLE = { lineChars: 150, proseChars: 3000 };
const DOMINANT = { records: 4, manyRecords: 8, textShare: 0.4, ofMany: 0.2, againstProduct: 0.5, recordChars: 1200 };

const contentLines: (page: Page) => Line[] = perPage((page) =>
  pageLines(page).filter(({ element }) => element.region === 'content' && !element.hidden && element.tag !== 'option'),
);

function linesOutside(page: Page, runs: Run[]): Line[] {
  const [start, end] = [runs[0]?.textStart ?? 0, runs.at(-1)?.textEnd ?? 0];
  return contentLines(page).filter((line) => line.end <= start || line.start >= end);
}

const charsIn = (lines: Line[]): number => sumOf(lines, ({ text }) => text.length);

function isInArticle(page: Page, runs: Run[]): boolean {
  return charsIn(linesOutside(page, runs).filter(({ text }) => text.length > ARTICLE.lineChars)) > ARTICLE.proseChars;
}

/** The sections of a "ten best" article fill their page too, but they are long, made of paragraphs, and lead to other sites. */
function fillsPage(page: Page, area: Area, leastShare: number): boolean {
  const { runs } = area;
  const inside = sumOf(runs, (run) => run.textEnd - run.textStart);
  const isRecordLike = (run: Run): boolean =>
    run.textEnd - run.textStart <= DOMINANT.recordChars &&
    !run.siblings.some(({ tag }) => tag === 'p') &&
    hasOwnPrice(page, run);
  return (
    runs.length >= DOMINANT.records &&
    inside >= leastShare * (inside + charsIn(linesOutside(page, runs))) &&
    shareOf(sampleOf(runs, MAX_JUDGED), isRecordLike) >= 0.5 &&
    staysOnSite(page, area)
  );
}

function hasProse(page: Page, runs: Run[]): boolean {
  const holdsProse = (run: Run): boolean =>
    textIn(page, run)
      .split('\n')
      .some((line) => line.length > ARTICLE.lineChars);
  return shareOf(sampleOf(runs, MAX_JUDGED), holdsProse) >= 0.5 || isInArticle(page, runs);
}

function isStatedAs(page: Page, runs: Run[]): boolean {
  const stated = statedCount(page, runs);
  return (stated?.shown ?? stated?.total) === runs.length;
}

/** A product page has a price of its own, above the products that it recommends. A filter's prices are links or labels. */
function hasPriceAbove(page: Page, { runs: [first] }: Area): boolean {
  const heading = contentHeading(page);
  const above = { textStart: heading?.textStart ?? 0, textEnd: first?.textStart ?? 0 };
  return ownPricesIn(page, above).some(({ element }) => element.region === 'content' && !isChoice(element));
}

function overrulesProduct(page: Page, area: Area): boolean {
  const declared = structuredItems(page).filter(
    ({ types, parent }) => !parent && types.some((type) => type.startsWith('product')),
  );
  if (!area.isLinked || declared.length === 1 || hasPriceAbove(page, area)) return false;
  return fillsPage(page, area, DOMINANT.againstProduct) || (area.runs.length > 1 && isStatedAs(page, area.runs));
}

export function isResultList(page: Page, area: Area, kinds: KindProbabilities, domain: Domain | undefined): boolean {
  const { runs, isLinked, isPictured } = area;
  if (kinds.listing >= LEAST_LISTING_CHANCE.sure) return true;
  if (kinds.product >= LIKELY_PRODUCT) return overrulesProduct(page, area);

  const isListicle = kinds.listing < LEAST_LISTING_CHANCE.withProse && hasProse(page, runs);
  const leastShare = runs.length >= DOMINANT.manyRecords ? DOMINANT.ofMany : DOMINANT.textShare;
  if (isLinked && !isListicle && fillsPage(page, area, leastShare)) return true;
  const isSpecial = (): boolean => SPECIAL_DOMAINS.includes(domain ?? decideDomain(page, runs));
  if (isInArticle(page, runs)) return isLinked && isPictured && runs.length >= DOMINANT.manyRecords && isSpecial();
  if (kinds.listing >= LEAST_LISTING_CHANCE.doubtful) {
    // The plans of a subscription stand side by side as products do.
    return isPictured || isSpecial() || !runs.some((run) => pricesIn(page, run).some(({ period }) => period));
  }
  return (isLinked || isPictured) && (isStatedAs(page, runs) || isSpecial());
}

/** `cardCount` is how many pictured records without a list the page has. */
export function isOnlyResult(page: Page, { runs }: Area, kinds: KindProbabilities, cardCount: number): boolean {
  if (cardCount === 1 && kinds.listing >= LEAST_LISTING_CHANCE.sure) return true;
  return isStatedAs(page, runs) && !isInArticle(page, runs);
}
