// Finds a page's records, trying each kind of pivot in turn.
import { type Domain, SPECIAL_DOMAINS } from '../../domains/definitions.js';
import { domainNamed } from '../../domains/domains.js';
import type { Element, Page } from '../../page/model.js';
import type { KindProbabilities } from '../../sieve/types.js';
import { pricesOf } from '../../values/price.js';
import { attributePivots, pricePivots } from './annotation/pivots.js';
import { chooseAreas, isPriced, linkShapeOf, mainArea } from './areas/choose-areas.js';
import { type Area, findAreas } from './areas/data-areas.js';
import { loneRecords } from './areas/lone-records.js';
import { isPicture } from './areas/pictures.js';
import { isOnlyResult, isResultList, LEAST_LISTING_CHANCE } from './areas/result-page.js';
import { shapeLikeness } from './areas/shapes.js';
import { isCatalogue } from './areas/unpriced.js';
import { decideDomain } from './decide-domain.js';
import { areaByTemplate, holdersOf, type RecordTemplate, recordPlaceOf, SELF_EVIDENT_RECORDS } from './templates.js';

export interface Clues {
  /** What the sieve made of the page. */
  kinds: KindProbabilities;
  /** Left out: decided from the page. */
  domain?: Domain;
  /** From the site's other result pages. */
  templates?: RecordTemplate[];
}

export interface FoundAreas {
  areas: Area[];
  /** Whether the page is there for its records, and does not merely carry a strip of them. */
  isResultPage: boolean;
  domain?: Domain;
  template?: RecordTemplate;
  /** No price or other mandatory attribute vouches for them, so they may be categories. */
  isUnpriced?: boolean;
  /** Where a record could stand, on a page whose own list is too short to be sure of. */
  openPlaces?: number[];
}

/** Only a long list overrules the sieve when it is this sure of a product page. */
const LEAST_PRICES_AGAINST_PRODUCT = 8;
const SURE_PRODUCT = 0.9;
const CERTAIN_PRODUCT = 0.98;
const CERTAIN_OTHER = 0.998;
const LEAST_FEATURED_LIKENESS = 0.25;

const NOTHING: FoundAreas = { areas: [], isResultPage: false };
const countOf = ({ areas }: FoundAreas): number => mainArea(areas)?.runs.length ?? 0;

/** A domain whose records have no price names another attribute that they all have. */
function byOwnPivots(
  page: Page,
  pivots: Map<Domain, Element[]>,
  { domain: given, kinds }: Clues,
): FoundAreas | undefined {
  for (const [domain, elements] of pivots) {
    const found = elements.length > 0 ? findAreas(page, elements) : [];
    const main = mainArea(found);
    if (!main || kinds.product >= SURE_PRODUCT) continue;
    if (given || (main.isLinked && decideDomain(page, main.runs) === domain)) {
      return { areas: chooseAreas(page, found, main), isResultPage: true, domain };
    }
  }
  return undefined;
}

/** A record beside the results leads to the same kind of page as they do. Where all pages are of one kind, it looks like them. */
function isFeatured(page: Page, lone: Area, main: Area): boolean {
  const [shape, [record], [model]] = [linkShapeOf(main), lone.runs, main.runs];
  if (!shape || !record || !model || linkShapeOf(lone) !== shape) return false;
  return /\p{L}/u.test(shape) || shapeLikeness(page, record.anchor, model.anchor) >= LEAST_FEATURED_LIKENESS;
}

function byPrices(page: Page, pivots: Element[], clues: Clues): FoundAreas {
  const found = findAreas(page, pivots);
  const candidate = mainArea(found.filter((area) => isPriced(page, area)));
  const main =
    candidate && mayBeResultPage(page, clues.kinds) && isResultList(page, candidate, clues.kinds, clues.domain)
      ? candidate
      : undefined;
  const areas = chooseAreas(page, found, main);
  if (!main) return { areas, isResultPage: false };
  const featured = loneRecords(page, pivots, found).filter((lone) => isFeatured(page, lone, main));
  return {
    areas: [...areas, ...featured].sort((a, b) => (a.runs[0]?.index ?? 0) - (b.runs[0]?.index ?? 0)),
    isResultPage: true,
  };
}

function byTemplates(page: Page, holders: Element[], templates: RecordTemplate[] = []): FoundAreas | undefined {
  for (const template of templates) {
    const area = areaByTemplate(page, holders, template);
    if (!area) continue;
    const lacksPrice = template.slots.price === undefined && domainNamed(template.domain).mandatory.includes('price');
    return {
      areas: [area],
      isResultPage: true,
      template,
      isUnpriced: (lacksPrice && !isPriced(page, area)) || undefined,
    };
  }
  return undefined;
}

function byPictures(page: Page, { kinds, domain }: Clues): FoundAreas | undefined {
  if (kinds.listing < LEAST_LISTING_CHANCE.unpriced) return undefined;
  const found = findAreas(page, page.elements.filter(isPicture)).filter((area) => isCatalogue(page, area, domain));
  const main = mainArea(found);
  return main && isResultList(page, main, kinds, domain)
    ? { areas: chooseAreas(page, found, main), isResultPage: true, isUnpriced: true }
    : undefined;
}

function byStatement(page: Page, pivots: Element[], { kinds }: Clues): FoundAreas | undefined {
  const pictured = loneRecords(page, pivots, []);
  const lone = pictured.length > 0 ? pictured : loneRecords(page, pivots, [], false);
  const area = lone.find((candidate) => isOnlyResult(page, candidate, kinds, pictured.length));
  return area && { areas: [area], isResultPage: true };
}

/** False where the page is plainly a product's, so that any list on it can only be a strip. */
export function mayBeResultPage(page: Page, kinds: KindProbabilities): boolean {
  return (
    kinds.product < SURE_PRODUCT ||
    (pricesOf(page).length >= LEAST_PRICES_AGAINST_PRODUCT && kinds.product < CERTAIN_PRODUCT)
  );
}

export function findRecords(page: Page, clues: Clues): FoundAreas {
  const ownDomains = (clues.domain ? [clues.domain] : SPECIAL_DOMAINS).filter(
    ({ mandatory }) => !mandatory.includes('price'),
  );
  const ownPivots = new Map(ownDomains.map((domain) => [domain, attributePivots(page, domain)]));
  // Most pages of the web are plainly something else. Only real prices are worth looking around there.
  const isPlainlyOther = clues.kinds.other >= CERTAIN_OTHER;
  const pivots = isPlainlyOther ? pricesOf(page).map(({ element }) => element) : pricePivots(page);
  const listed =
    byOwnPivots(page, ownPivots, clues) ??
    (pivots.length > Number(isPlainlyOther) ? byPrices(page, pivots, clues) : NOTHING);
  if (clues.kinds.product >= SURE_PRODUCT || (listed.isResultPage && countOf(listed) >= SELF_EVIDENT_RECORDS))
    return listed;

  const allPivots = [...pivots, ...[...ownPivots.values()].flat()];
  const holders = holdersOf(page, allPivots);
  const pictured = byPictures(page, clues);
  const unpriced = pictured && countOf(pictured) > countOf(listed) ? pictured : undefined;
  if (unpriced && countOf(unpriced) >= SELF_EVIDENT_RECORDS) return unpriced;
  const taught = byTemplates(page, holders, clues.templates);
  if (taught && countOf(taught) >= (listed.isResultPage ? countOf(listed) : 0)) return taught;
  if (unpriced) return unpriced;
  const lone = listed.areas.length === 0 && !isPlainlyOther ? byStatement(page, allPivots, clues) : undefined;
  return { ...(lone ?? listed), openPlaces: [...new Set(holders.map(recordPlaceOf))] };
}
