// Which of a page's areas are of the site's records, and not adverts, banners, links for search engines or copies.
import { commonest, uniqueBy } from '../../collections.js';
import type { Element, Page } from '../../page/model.js';
import { closest } from '../../page/tree.js';
import { getDomain } from 'tldts';
import { isUnseen } from '../product/area/zones.js';
import { bestOf } from './align.js';
import { type Area, areaOf } from './data-areas.js';
import { isPlaceholder } from './pivots.js';
import { hasOwnPrice, hasPriceOutsideProse } from './read-prices.js';
import { shapeOf } from './record-links.js';
import { type Run, sampleOf, shareOf, sizeOf, textIn } from './run.js';

const MAX_JUDGED = 12;
const MAX_JUDGED_LINES = 40;
const LEAST_PRICED = { apart: 0.5, inText: 0.9, strip: 0.6 };
const COPY = { sharedLinks: 0.8, leastSize: 0.6 };
/** A teaser says little. A section of an article with a picture, a link and a price says much. */
const MAX_TEASER_CHARS = 400;
const ONLY_ON_PHONES =
  /(?:^| )(?:(?:hidden|hide)[-_](?:on[-_]|for[-_])?(?:desktop|large)|mobile[-_]only|d-(?:md|lg|xl)-none|(?:md|lg|xl):hidden|visible-(?:xs|phone))(?: |$)/;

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

function isForPhones(element: Element): boolean {
  return closest(element, ({ hints }) => ONLY_ON_PHONES.test(hints)) !== undefined;
}

function isHidden(page: Page, { anchor }: Run): boolean {
  // A browser has shown what is hidden. Without one, the classes must tell.
  if (anchor.layout) return anchor.hidden;
  return isUnseen(page, anchor) || isForPhones(anchor);
}

/** Carousels repeat slides, and some lists hold each record once for phones and once for wide screens. */
function withoutRepeats(page: Page, area: Area): Area {
  const members = area.runs.map((run, i) => ({
    run,
    reference: area.links[i]?.reference,
    isHidden: isHidden(page, run),
  }));
  const shown = new Set(members.filter((member) => !member.isHidden).map(({ reference }) => reference));
  const isDoubled = new Set(members.map(({ reference }) => reference)).size <= members.length / 2 && area.isLinked;
  const kept = uniqueBy(
    members.filter((member) => !(member.isHidden && member.reference && shown.has(member.reference))),
    ({ run, reference }) => (isDoubled && reference) || `${reference} ${textIn(page, run)}`,
  );
  return kept.length === members.length
    ? area
    : areaOf(
        page,
        kept.map(({ run }) => run),
      );
}

/** A list may be in the page twice: as a grid and as rows, or for phones and for wide screens. */
function withoutCopies(page: Page, areas: Area[]): Area[] {
  const isAreaHidden = ({ runs }: Area): boolean => runs.slice(0, MAX_JUDGED).every((run) => isHidden(page, run));
  // Without a browser, a hidden area may be a tab or a slide that a script would show.
  const isNeverShown = (area: Area): boolean => {
    const { anchor } = area.runs[0] as Run;
    return anchor.layout ? isAreaHidden(area) : isForPhones(anchor);
  };
  const wide = areas.every(isNeverShown) ? areas : areas.filter((area) => !isNeverShown(area));
  const holders = new Map<string, Area>();
  const copies = new Set<Area>();
  for (const area of [...wide.filter((one) => !isAreaHidden(one)), ...wide.filter(isAreaHidden)]) {
    const originals = area.links.map((link) => link && holders.get(link.reference));
    const original = commonest(originals);
    // A strip that features some of the results is no copy: it has an order of its own.
    const isInStep =
      area.links[0]?.reference === original?.links[0]?.reference &&
      area.runs.length >= COPY.leastSize * (original?.runs.length ?? 0);
    if (
      original &&
      (isInStep || isAreaHidden(area)) &&
      shareOf(originals, (other) => other === original) >= COPY.sharedLinks
    )
      copies.add(area);
    else for (const link of area.links) if (link) holders.set(link.reference, area);
  }
  return wide.filter((area) => !copies.has(area));
}

/** The area that the page is for. A link or a picture in each record counts for much. */
export function mainArea(areas: Area[]): Area | undefined {
  return bestOf(
    areas,
    ({ runs, isLinked, isPictured }) =>
      runs.reduce((size, run) => size + sizeOf(run), 0) * (isLinked ? 4 : 1) * (isPictured ? 4 : 1),
  );
}

/** A page of results has one area that needs no proof. Every other must be a strip of cards, or lead where that one does. */
export function chooseAreas(page: Page, found: Area[], main: Area | undefined): Area[] {
  const shape = main && linkShapeOf(main);
  const isTeasers = ({ runs }: Area): boolean =>
    shareOf(runs, (run) => run.textEnd - run.textStart <= MAX_TEASER_CHARS) >= 0.5;
  const kept = found.filter((area) => {
    if (area === main) return true;
    const isKin = !!main && area.isLinked && linkShapeOf(area) === shape;
    const isOfOneForm = (): boolean =>
      area.runs[0]?.anchor.hints === main?.runs[0]?.anchor.hints && !!area.runs[0]?.anchor.hints;
    return (
      (isKin && isPriced(page, area)) ||
      (area.isLinked && isOfOneForm()) ||
      (isStrip(page, area) && (!!main || isTeasers(area)))
    );
  });
  return withoutCopies(
    page,
    kept.map((area) => withoutRepeats(page, area)),
  );
}
