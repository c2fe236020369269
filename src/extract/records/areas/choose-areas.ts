// Which of a page's areas are of the site's records, and not adverts, banners, links for search engines or copies.

import { getDomain } from 'tldts';
import { commonest, shareOf, sumOf } from '../../../collections.js';
import type { Page } from '../../../page/model.js';
import { bestOf } from '../alignment/align.js';
import { hasOwnPrice, hasPriceOutsideProse } from '../alignment/read-prices.js';
import { isPlaceholder } from '../annotation/pivots.js';
import { type Run, sampleOf, sizeOf, textIn } from '../run.js';
import { withoutCopies } from './copies.js';
import type { Area } from './data-areas.js';
import { shapeOf } from './record-links.js';

const MAX_JUDGED = 12;
const TRAIT_FACTOR = 4;
const MAX_JUDGED_LINES = 40;
const LEAST_PRICED = { apart: 0.5, inText: 0.9, strip: 0.6 };
/** A teaser says little. A section of an article with a picture, a link and a price says much. */
const MAX_TEASER_CHARS = 400;

/** The form of the addresses that an area's records lead to. */
export function linkShapeOf({ links }: Area): string | undefined {
  return commonest(links.slice(0, MAX_JUDGED).map((link) => link && shapeOf(link.reference)));
}

export function staysOnSite(page: Page, { links }: Area): boolean {
  const owner = (url: string): string | undefined =>
    getDomain(url, { allowPrivateDomains: true }) ?? URL.parse(url)?.host;
  const hosts = links
    .slice(0, MAX_JUDGED)
    .flatMap((link) => (link && URL.parse(link.reference, page.baseUrl)?.href) ?? []);
  return shareOf(hosts, (url) => owner(url) === owner(page.url)) >= 0.5;
}

/** Whether most records have a price or say why not. Older sites put it in the title, and then all records have one. */
export function isPriced(page: Page, { runs }: Area): boolean {
  const sample = sampleOf(runs, MAX_JUDGED);
  const isWithheld = (run: Run): boolean => textIn(page, run).split('\n', MAX_JUDGED_LINES).some(isPlaceholder);
  return (
    shareOf(sample, (run) => hasOwnPrice(page, run) || isWithheld(run)) >= LEAST_PRICED.apart ||
    (runs.length > 2 && shareOf(sample, (run) => hasPriceOutsideProse(page, run)) >= LEAST_PRICED.inText)
  );
}

/** Cards with a picture, a price and a link to the site's own page. They are records wherever they stand. */
function isStrip(page: Page, area: Area): boolean {
  const sample = area.runs.slice(0, MAX_JUDGED);
  return (
    area.isLinked &&
    area.isPictured &&
    shareOf(sample, (run) => hasOwnPrice(page, run)) >= LEAST_PRICED.strip &&
    staysOnSite(page, area)
  );
}

/** The area that the page is for. A link or a picture in each record counts for much. */
export function mainArea(areas: Area[]): Area | undefined {
  return bestOf(
    areas,
    ({ runs, isLinked, isPictured }) => sumOf(runs, sizeOf) * TRAIT_FACTOR ** (Number(isLinked) + Number(isPictured)),
  );
}

/** It is built as the main area is, or it is priced and leads to the same kind of page. */
function isKin(page: Page, area: Area, main: Area): boolean {
  const [hints, mainHints] = [area, main].map(({ runs }) => runs[0]?.anchor.hints);
  if (!area.isLinked) return false;
  return (!!hints && hints === mainHints) || (linkShapeOf(area) === linkShapeOf(main) && isPriced(page, area));
}

/** A page of results has one area that needs no proof. Every other must be a strip of cards, or that one's kin. */
export function chooseAreas(page: Page, found: Area[], main: Area | undefined): Area[] {
  const isTeasers = ({ runs }: Area): boolean =>
    shareOf(runs, (run) => run.textEnd - run.textStart <= MAX_TEASER_CHARS) >= 0.5;
  const kept = found.filter((area) =>
    main ? area === main || isKin(page, area, main) || isStrip(page, area) : isStrip(page, area) && isTeasers(area),
  );
  return withoutCopies(page, kept);
}
