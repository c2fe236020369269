// What a page's node holds for later crawls, and for its own crawl if that is interrupted.
import { batchesOf } from '../collections.js';
import type { KnownPage, PageVisit, Row, VisitTrace } from '../crawl/types.js';
import type { CompanyClues } from '../extract/company/read-company.js';
import type { Crawl } from './crawls.js';
import type { Run } from './graph.js';
import { lookUp } from './look-up.js';
import { RECORD_CONTENT, recordFrom, withoutNulls } from './properties.js';
import { studyText } from './templates.js';

const PAGES_IN_READ = 500;

/** All that changes when a page is found unchanged. */
export function visitProperties(
  { page: { id, depth, etag, lastModified }, trace }: PageVisit,
  crawlId: string,
): object {
  return { id, depth, etag, lastModified, crawlId, trace: JSON.stringify(trace) };
}

/** A property cannot hold a map, and one text is far quicker to send than a list of 150 links. So most are JSON. */
export function pageProperties(visit: PageVisit, crawlId: string): object {
  const { page, clues, subject, rows, study } = visit;
  const { url, kind, bodyDigest, readerVersion, verdict, links, listing, ...others } = page;
  const { id: _id, depth: _depth, etag: _etag, lastModified: _modified, hasSubject: _hasSubject, ...notes } = others;
  const texts = { verdict, links, listing, notes, clues, subject, heldRows: listing?.isUnpriced ? rows : undefined };
  return {
    ...visitProperties(visit, crawlId),
    url,
    kind,
    bodyDigest,
    readerVersion,
    study: studyText(study),
    ...Object.fromEntries(Object.entries(texts).map(([name, value]) => [name, JSON.stringify(value)])),
  };
}

export interface StoredPage {
  page: KnownPage;
  /** Set when this very crawl stored the page. */
  trace?: VisitTrace;
}

type PageRow = Omit<KnownPage, 'verdict' | 'links' | 'listing'> & {
  verdict: string;
  /** A list, in a page that was stored in format 2. */
  links: string | string[];
  listing?: string;
  notes?: string;
  trace?: string;
};

const parsed = <T>(text: string | undefined): T => (text && JSON.parse(text)) as T;

function storedPageFrom({ notes, trace, verdict, links, listing, ...fields }: PageRow): StoredPage {
  return {
    page: {
      ...fields,
      verdict: parsed(verdict),
      links: typeof links === 'string' ? parsed(links) : links,
      listing: parsed(listing),
      ...parsed<object | undefined>(notes),
    },
    trace: parsed(trace),
  };
}

/** Links are most of a page's size. Left out, they come as an empty list. */
interface Wanted {
  withLinks?: boolean;
}

/** Those that are not gone. */
export async function pagesById(run: Run, crawlId: string, ids: string[], wanted: Wanted = {}): Promise<StoredPage[]> {
  const rows = await run<{ page: object }>(
    `UNWIND $ids AS id MATCH (page:Page {id: id}) WHERE page.goneAt IS NULL
     RETURN page {
       .id, .url, .depth, .kind, .verdict, .listing, .notes, .etag, .lastModified, .bodyDigest, .readerVersion,
       hasSubject: page.subject IS NOT NULL, trace: CASE page.crawlId WHEN $crawlId THEN page.trace END,
       links: CASE WHEN $withLinks THEN page.links ELSE [] END
     } AS page`,
    { ids, crawlId, withLinks: wanted.withLinks ?? false },
  );
  return rows.map(({ page }) => storedPageFrom(withoutNulls(page)));
}

/** The ids of a site's pages that are not gone, and that have a certain property. */
async function pageIdsOf(run: Run, siteId: string, having: 'id' | 'listing'): Promise<string[]> {
  const [site] = await run<{ ids: string[] }>(
    `MATCH (:Site {id: $siteId})-[:HAS_PAGE]->(page) WHERE page.goneAt IS NULL AND page[$having] IS NOT NULL
     RETURN collect(page.id) AS ids`,
    { siteId, having },
  );
  return site?.ids ?? [];
}

/** The pages of the crawl's site that are not gone. They are read in batches, since all would fill the memory. */
export async function* storedPages(
  run: Run,
  { id: crawlId, siteId }: Crawl,
  { having = 'id', ...wanted }: Wanted & { having?: 'id' | 'listing' } = {},
): AsyncGenerator<StoredPage> {
  for (const ids of batchesOf(await pageIdsOf(run, siteId, having), PAGES_IN_READ)) {
    yield* await pagesById(run, crawlId, ids, wanted);
  }
}

/** In the order given. */
export async function storedClues(run: Run, ids: string[]): Promise<{ url: string; clues: CompanyClues }[]> {
  const rows = await run<{ url: string; clues: string }>(
    `UNWIND range(0, size($ids) - 1) AS index MATCH (page:Page {id: $ids[index]}) WHERE page.clues IS NOT NULL
     RETURN page.url AS url, page.clues AS clues ORDER BY index`,
    { ids },
  );
  return rows.map(({ url, clues }) => ({ url, clues: JSON.parse(clues) as CompanyClues }));
}

/** The rows that the pages show, each in its best version. */
export async function storedRows(run: Run, pageIds: string[]): Promise<Row[]> {
  const rows = await run<{ id: string; content: object }>(
    `UNWIND $pageIds AS pageId
     ${lookUp('page:Page', 'pageId')}
     MATCH (page)-[shows:SHOWS]->(record) WHERE record.isRow AND shows.until IS NULL
     RETURN record.id AS id, record {${RECORD_CONTENT}} AS content`,
    { pageIds },
  );
  return rows.map(({ id, content }) => ({ id, content: recordFrom(content) }));
}
