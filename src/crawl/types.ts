import type { CompanyClues } from '../extract/company/read-company.js';
import type { RecordTemplate } from '../extract/records/templates.js';
import type { Study } from '../extract/templates/read-taught.js';
import type { RecordContent } from '../resolve/types.js';
import type { PageKind, SieveStage, Verdict } from '../sieve/types.js';
import type { Search } from './forms/find-searches.js';
import type { PageMarks } from './traps/page-marks.js';
import type { Staleness } from './traps/traps.js';

export interface CrawlOptions {
  url: string;
  domain?: string;
  companyId?: string;
  maxPages: number;
  maxDepth: number;
  /** Fetches these pages alone, and follows no link. */
  onlyUrls?: string[];
}

export const DEFAULT_LIMITS = { maxPages: 10_000, maxDepth: 5 };

export interface CrawlStats {
  pagesFetched: number;
  pagesWaiting: number;
  pagesUnchanged: number;
  pagesRendered: number;
  productPages: number;
  listingPages: number;
  records: number;
  llmCalls: number;
  llmTokens: number;
  problems: number;
  /** Those of the problems that are no fault: addresses that a rule or a limit left alone. */
  skipped: number;
  problemCodes: { code: string; count: number }[];
  /** How many pages of each kind each stage of the sieve settled. */
  decisions: { stage: SieveStage; kind: PageKind; pages: number }[];
  listingQuality?: ListingQuality;
}

/** How well the rows that were read agree with what the site says elsewhere. */
export interface ListingQuality {
  score: number;
  pagesWithCount: number;
  pagesAgreeing: number;
  rowsWithDetailPage: number;
  rowsAgreeing: number;
}

/** One record of a result page. */
export interface Row {
  id: string;
  /** The page that it leads to, whether or not that was fetched. */
  ownPageId?: string;
  content: RecordContent;
}

/** What is remembered of a result page. */
export interface ListingNotes {
  rowCount: number;
  /** The links to the list's other pages. */
  paging: string[];
  /** Whether it has as many rows as it says. Undefined where it does not say. */
  isCountRight?: boolean;
  isUnpriced?: boolean;
  /** The rows are the other products of a product page, which a model found. */
  isByModel?: boolean;
  template?: RecordTemplate;
}

export interface CrawlProblem {
  url: string;
  code: string;
  message: string;
}

export interface CrawlReport {
  stats: CrawlStats;
  problems: CrawlProblem[];
  /** How many pages the site refused or left unanswered. */
  siteFaults?: number;
}

/** Where a page leads, other than by the links that are followed. */
export interface PageLeads {
  /** On the site's root: it tells all robots `noindex`. That keeps a whole site out of web search, and singles out no page. */
  isSiteUnlisted?: boolean;
  /** As `packSkipped` gives them. */
  skipped?: string;
  searches?: Search[];
  /** The other site that a home page sends shoppers to. */
  shopElsewhere?: string;
}

/** What is remembered of a page, so that a later crawl can go on from a 304. */
export interface KnownPage extends PageLeads {
  id: string;
  url: string;
  depth: number;
  kind: PageKind;
  verdict: Verdict;
  links: string[];
  hasSubject: boolean;
  listing?: ListingNotes;
  staleness?: Staleness;
  etag?: string;
  lastModified?: string;
  bodyDigest?: string;
  /** Names the code, models and options that read it. Missing when the same bytes could read differently next time. */
  readerVersion?: string;
  /** Names the corrections that it was read with. */
  correctionsDigest?: string;
  /** Names the pages whose HTML gave the same sign that scripts would show more. */
  scriptTemplate?: string;
  /** The browser showed more than its HTML. */
  isRendered?: boolean;
}

/** What a crawl needs of each known page before it starts. */
export interface PageBrief
  extends Pick<KnownPage, 'url' | 'depth' | 'kind' | 'scriptTemplate' | 'isRendered' | 'isSiteUnlisted'>,
    Pick<ListingNotes, 'template'> {}

/** What a visit adds to its crawl. It is stored with the page, so that a resumed crawl need not visit again. */
export interface VisitTrace {
  outcome: 'read' | 'rendered' | 'unchanged';
  /** Whether it was a product page before this crawl. */
  wasProduct?: boolean;
  /** A template with one of these places would have it read again. */
  awaitedPlaces?: number[];
  marks?: PageMarks;
  problems?: CrawlProblem[];
}

export interface PageVisit {
  page: KnownPage;
  trace: VisitTrace;
  clues?: CompanyClues;
  subject?: RecordContent;
  study?: Study;
  rows?: Row[];
  marks?: PageMarks;
}

export const NO_STATS: CrawlStats = {
  pagesFetched: 0,
  pagesWaiting: 0,
  pagesUnchanged: 0,
  pagesRendered: 0,
  productPages: 0,
  listingPages: 0,
  records: 0,
  llmCalls: 0,
  llmTokens: 0,
  problems: 0,
  skipped: 0,
  problemCodes: [],
  decisions: [],
};
