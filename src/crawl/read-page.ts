import { getEncoding } from 'encoding-sniffer';
import { attributeSpecs } from '../domains/domains.js';
import { type CompanyClues, readCompanyClues } from '../extract/company/read-company.js';
import type { ExtractInput } from '../extract/extract.js';
import { judgePage } from '../extract/judge-page.js';
import type { Subject } from '../extract/read-subject.js';
import type { Lesson } from '../extract/records/templates.js';
import type { Study } from '../extract/templates/read-taught.js';
import { relatedLinks } from '../page/links.js';
import type { Page } from '../page/model.js';
import { isShell, wallOf } from '../page/obstacles.js';
import { type PageSource, parsePage } from '../page/parse-page.js';
import { textLength } from '../page/tree.js';
import type { RecordContent } from '../resolve/types.js';
import type { Verdict } from '../sieve/types.js';
import { isSiteRoot } from '../values/url.js';
import { findSearches } from './forms/find-searches.js';
import { readLinks, shopElsewhere, translationsOf } from './read-links.js';
import { type CrawledListing, crawledListing } from './read-listing.js';
import { othersAsListing } from './read-others.js';
import { type ScriptSign, scriptSignOf } from './rendering/script-signs.js';
import { robotDirectives } from './robot-directives.js';
import { packSkipped } from './skipped-links.js';
import { marksOf, type PageMarks } from './traps/page-marks.js';
import { isCalendarPage } from './traps/patterns.js';
import type { PageLeads } from './types.js';

/** All that a crawl needs from one page. */
export interface PageReading extends Pick<Lesson, 'openPlaces'> {
  verdict: Verdict;
  clues?: CompanyClues;
  /** The site's pages that it leads to. */
  links: string[];
  leads: PageLeads;
  marks: PageMarks;
  subject?: RecordContent;
  study?: Study;
  listing?: CrawledListing;
  scriptSign?: ScriptSign;
  /** What it was read from. The fetcher adds it, so that it need not come back from the thread. */
  source?: PageSource;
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

function encodingOf({ html, charset }: ExtractInput): string {
  const bytes = typeof html === 'string' ? new Uint8Array() : html;
  return getEncoding(bytes, { transportLayerEncodingLabel: charset, defaultEncoding: 'utf-8' });
}

export interface CrawledPage extends ExtractInput, Pick<PageLeads, 'isSiteUnlisted'> {
  /** Its `X-Robots-Tag` header. */
  robotsTag?: string;
  /** Only such pages are asked about the company. */
  isNearHome?: boolean;
}

export async function readCrawledPage(input: CrawledPage): Promise<PageReading> {
  const page = parsePage(input);
  const wall = wallOf(page);
  if (wall) throw wall;
  const { verdict, openPlaces, study, ...found } = await judgePage(page, input);
  const { noindex, nofollow } = robotDirectives(page, input.robotsTag);
  const isSiteUnlisted = noindex === 'all' && isSiteRoot(page.url);
  const hidesSubject = noindex === 'us' || (noindex === 'all' && !isSiteUnlisted && !input.isSiteUnlisted);
  const listing = crawledListing(page, found.listing);
  // The title of an empty page is the site's, and names no product.
  const isNameless = isShell(page) && !page.elements.some((element) => element.tag === 'h1' && textLength(element) > 0);
  // A calendar is a series of pages that list each other, so the site as a whole would vouch for them.
  const isDay = verdict.kind !== 'product' && isCalendarPage(page.url);
  const subject = found.subject && !isNameless && !isDay ? recordOf(page, found.subject) : undefined;
  const rows = listing?.rows ?? [];
  const ownRecords = subject && verdict.kind === 'product' ? [subject] : [];

  const { links, skipped } = readLinks(page, rows, nofollow);
  if ((hidesSubject && ownRecords.length > 0) || (noindex === 'us' && listing)) skipped.push(['NOINDEX', page.url]);
  const searches = nofollow || verdict.kind === 'product' ? [] : findSearches(page, encodingOf(input));
  const others =
    !listing && subject && !hidesSubject ? othersAsListing(page, subject.domain, study?.others) : undefined;
  return {
    verdict,
    clues: input.isNearHome ? readCompanyClues(page) : undefined,
    links,
    leads: {
      skipped: packSkipped(skipped, page.url),
      searches: searches.length > 0 ? searches : undefined,
      shopElsewhere: shopElsewhere(page),
      isSiteUnlisted: isSiteUnlisted || undefined,
    },
    marks: marksOf(page, links, [...ownRecords, ...rows.map(({ content }) => content)]),
    // Shops keep their result pages out of web search, and not the products that those list.
    listing: noindex === 'us' ? undefined : (listing ?? others),
    openPlaces,
    subject: hidesSubject ? undefined : subject,
    study: subject && !hidesSubject ? study : undefined,
    scriptSign: scriptSignOf(page, { verdict, ...found }, listing),
  };
}
