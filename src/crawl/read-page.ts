import { attributeSpecs } from '../domains/domains.js';
import { type CompanyClues, readCompanyClues } from '../extract/company/read-company.js';
import type { ExtractInput } from '../extract/extract.js';
import { judgePage } from '../extract/judge-page.js';
import type { Subject } from '../extract/read-subject.js';
import type { Lesson } from '../extract/records/templates.js';
import { hasRelation, type Link, linksOf, relatedLinks } from '../page/links.js';
import type { Page } from '../page/model.js';
import { isShell, wallOf } from '../page/obstacles.js';
import { parsePage } from '../page/parse-page.js';
import { textLength } from '../page/tree.js';
import type { RecordContent } from '../resolve/types.js';
import type { Verdict } from '../sieve/types.js';
import { siteOf, webUrl } from '../values/url.js';
import { mayBePage } from './link-rules.js';
import { type CrawledListing, crawledListing } from './read-listing.js';

/** All that a crawl needs from one page. */
export interface PageReading extends Pick<Lesson, 'openPlaces'> {
  verdict: Verdict;
  clues: CompanyClues;
  /** The site's pages that it leads to. */
  links: string[];
  subject?: RecordContent;
  listing?: CrawledListing;
  isShell: boolean;
}

const translationsOf = (page: Page): string[] =>
  relatedLinks(page, 'alternate').flatMap(({ element, url }) => (element.attributes.hreflang ? [url] : []));

function linksToFollow(page: Page, listing: CrawledListing | undefined): string[] {
  if (/\b(nofollow|none)\b/i.test(page.meta.get('robots') ?? '')) return [];
  const refresh = /url\s*=\s*["']?([^"']+)/i.exec(page.meta.get('refresh') ?? '')?.[1];
  const isBarred = ({ element }: Link): boolean => hasRelation(element, 'nofollow');
  const open = linksOf(page).filter((link) => !isBarred(link));
  const barred = new Set(
    linksOf(page)
      .filter(isBarred)
      .map(({ url }) => url),
  );
  const urls = new Set([
    ...[...open, ...relatedLinks(page, 'next')].map(({ url }) => url),
    // A row may lead on by a script, and not by a link.
    ...(listing?.rows.map(({ content }) => content.url).filter((url) => url && !barred.has(url)) ?? []),
    ...translationsOf(page),
    refresh && webUrl(refresh, page.baseUrl),
  ]);
  const site = siteOf(page.url);
  return [...urls].filter((address): address is string => {
    const url = address && new URL(address);
    return Boolean(url && siteOf(url) === site && mayBePage(url));
  });
}

function recordOf(page: Page, subject: Subject): RecordContent {
  const { attributes = {}, specs = [], ...product } = subject.product;
  const ofDomain = attributeSpecs(subject.domain, attributes);
  return {
    ...product,
    domain: subject.domain,
    specs: [...ofDomain, ...specs.filter(({ key }) => !ofDomain.some((spec) => spec.key === key))],
    url: page.url,
    language: page.language,
    canonicalUrl: relatedLinks(page, 'canonical')[0]?.url,
    translations: translationsOf(page),
  };
}

export async function readCrawledPage(input: ExtractInput): Promise<PageReading> {
  const page = parsePage(input);
  const wall = wallOf(page);
  if (wall) throw wall;
  const { verdict, subject, openPlaces, ...found } = await judgePage(page, input);
  const listing = crawledListing(page, found.listing);
  const isEmpty = isShell(page);
  // The title of an empty page is the site's, and names no product.
  const isNameless = isEmpty && !page.elements.some((element) => element.tag === 'h1' && textLength(element) > 0);
  return {
    verdict,
    clues: readCompanyClues(page),
    links: linksToFollow(page, listing),
    listing,
    openPlaces,
    subject: subject && !isNameless ? recordOf(page, subject) : undefined,
    isShell: isEmpty,
  };
}
