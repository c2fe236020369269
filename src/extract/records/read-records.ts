import { domainNamed } from '../../domains/domains.js';
import type { Page } from '../../page/model.js';
import type { StatedCount } from '../types.js';
import type { ReadRecord } from './alignment/assemble-record.js';
import { type AreaReading, readArea } from './alignment/read-area.js';
import { searchValues } from './annotation/search-context.js';
import { statedCount } from './annotation/stated-count.js';
import { linkShapeOf, mainArea } from './areas/choose-areas.js';
import type { Area } from './areas/data-areas.js';
import { decideDomain } from './decide-domain.js';
import { type Clues, type FoundAreas, findRecords } from './find-records.js';
import { type Lesson, type RecordTemplate, recordPlaceOf, SELF_EVIDENT_RECORDS } from './templates.js';

/** All that a page's lists say. */
export interface Listing {
  domain: string;
  /** In the page's order. */
  areas: ReadRecord[][];
  /** Which area holds the page's results. Undefined where it merely carries a strip of records. */
  main?: number;
  statedCount?: StatedCount;
  /** What it teaches about the site's other result pages. */
  template?: RecordTemplate;
  /** No price vouches for the records, so they may be categories. */
  isUnpriced?: boolean;
}

function templateOf(area: Area, { slots }: AreaReading, domain: string): RecordTemplate | undefined {
  const model = area.runs[area.runs.length >> 1];
  if (!model || area.runs.length < SELF_EVIDENT_RECORDS) return undefined;
  const { anchor, siblings } = model;
  return {
    place: recordPlaceOf(anchor),
    before: siblings.indexOf(anchor),
    length: siblings.length,
    linkShape: linkShapeOf(area),
    domain,
    slots,
  };
}

function readListing(page: Page, found: FoundAreas, clues: Clues): Listing | undefined {
  const main = mainArea(found.areas);
  if (!main) return undefined;
  const domain =
    clues.domain ??
    found.domain ??
    (found.template ? domainNamed(found.template.domain) : decideDomain(page, main.runs));
  const search = searchValues(page, domain);
  // A strip of featured records is not what the search asked for.
  const readings = found.areas.map((area) =>
    readArea(page, area, domain, area === main && found.isResultPage ? search : new Map(), found.template?.slots),
  );
  const listing = { domain: domain.name, areas: readings.map(({ records }) => records), isUnpriced: found.isUnpriced };
  if (!found.isResultPage) return listing;
  const at = found.areas.indexOf(main);
  return {
    ...listing,
    main: at,
    statedCount: statedCount(page, main.runs),
    template: templateOf(main, readings[at] as AreaReading, domain.name),
  };
}

export interface RecordsReading extends Pick<Lesson, 'openPlaces'> {
  listing?: Listing;
}

export function readRecords(page: Page, clues: Clues): RecordsReading {
  const found = findRecords(page, clues);
  return { listing: readListing(page, found, clues), openPlaces: found.openPlaces };
}
