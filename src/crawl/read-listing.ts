// A result page as a crawl needs it: its rows as records, and the links that lead on.
import { countIn, uniqueBy } from '../collections.js';
import { attributeSpecs, domainNamed } from '../domains/domains.js';
import type { ReadRecord } from '../extract/records/alignment/assemble-record.js';
import type { Listing } from '../extract/records/read-records.js';
import { idOf } from '../ids.js';
import { hasRelation, linksOf, relatedLinks } from '../page/links.js';
import type { Page } from '../page/model.js';
import { textOf } from '../page/tree.js';
import { captionPattern } from '../values/phrase-patterns.js';
import { pageKeyOf, siteOf } from '../values/url.js';
import type { ListingNotes, Row } from './types.js';

export interface CrawledListing {
  rows: Row[];
  notes: ListingNotes;
}

const TURN =
  captionPattern(String.raw`\d{1,4}, (?:next|previous|prev)(?: page)?, (?:load|show|view) more(?: \w+)?, weiter, zurück, nächste(?: seite)?, mehr laden
  suivante?, page suivante, précédente?, siguiente, anterior, volgende, vorige, [›»→>]{1,2}`);

/** The links to the list's other pages. They are captioned so, and their path is this page's but for a page number. */
function pagingLinks(page: Page): string[] {
  const stemOf = (url: string): string =>
    pageKeyOf(url)
      .replace(/\?.*|\.\w+$|\d+/g, '')
      .replace(/[/_-]+$/, '');
  const stem = stemOf(page.url);
  const captioned = linksOf(page).filter(({ element, url }) => {
    const isTurn =
      hasRelation(element, 'next') ||
      TURN.test(textOf(page, element).slice(0, 40) || (element.attributes['aria-label'] ?? ''));
    return isTurn && (stemOf(url).startsWith(stem) || stem.startsWith(stemOf(url)));
  });
  return [...new Set([...captioned, ...relatedLinks(page, 'next')].map(({ url }) => url))];
}

function rowsOf(page: Page, domain: string, records: ReadRecord[]): Row[] {
  const site = siteOf(page.url);
  const { identity } = domainNamed(domain);
  const twins = new Map<string, number>();
  const rows = records.flatMap(({ values: { name, attributes = {}, ...values } }): Row[] => {
    if (!name) return [];
    const ownKey = values.url && pageKeyOf(values.url);
    // With no link, what it says must identify it: all but the price, which changes.
    const key = ownKey ?? JSON.stringify([name, ...identity.map((attribute) => attributes[attribute])]);
    countIn(twins, key);
    const content = {
      ...values,
      name,
      domain,
      specs: attributeSpecs(domain, attributes),
      language: page.language,
      isRow: true,
    } as const;
    return [
      {
        id: idOf('record', 'row', site, key, ownKey ? 1 : twins.get(key)),
        ownPageId: ownKey && idOf('page', ownKey),
        content,
      },
    ];
  });
  return uniqueBy(rows, ({ id }) => id);
}

/** Undefined for a page that merely carries a strip of records: the pages that it features say more. */
export function crawledListing(page: Page, listing: Listing | undefined): CrawledListing | undefined {
  if (listing?.main === undefined) return undefined;
  const { areas, domain, statedCount, template, isUnpriced } = listing;
  const main = areas[listing.main] ?? [];
  // The main list comes first, so that its row stands for a record that is also featured.
  const rows = rowsOf(page, domain, [...main, ...areas.filter((area) => area !== main).flat()]);
  const paging = pagingLinks(page);
  const stated = statedCount?.shown ?? (paging.length === 0 ? statedCount?.total : undefined);
  const isCountRight = stated === undefined ? undefined : stated === main.length || stated === areas.flat().length;
  return { rows, notes: { rowCount: rows.length, paging, isCountRight, isUnpriced, template } };
}
