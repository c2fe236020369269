import { uniqueBy } from '../collections.js';
import type { KnownPage, ListingNotes, PageVisit, Row } from '../crawl/types.js';
import type { CompanyClues } from '../extract/company/read-company.js';
import { idOf } from '../ids.js';
import type { RecordContent } from '../resolve/types.js';
import type { Verdict } from '../sieve/types.js';
import type { Graph, Run } from './graph.js';
import { withoutNulls } from './properties.js';
import { type RecordWrite, writeRecords } from './records.js';
import { AS_PENDING } from './resolution.js';
import { STOP_SHOWING_ROWS, showRows } from './rows.js';

type PageRow = Omit<KnownPage, 'verdict' | 'clues' | 'listing'> & { verdict: string; clues: string; listing?: string };

/** The site's pages that are not gone. */
export async function knownPages(run: Run, siteId: string): Promise<KnownPage[]> {
  const rows = await run<{ page: object }>(
    `MATCH (:Site {id: $siteId})-[:HAS_PAGE]->(page) WHERE page.goneAt IS NULL
     RETURN page {
       .id, .url, .depth, .kind, .links, .verdict, .clues, .listing, .etag, .lastModified, .bodyDigest, .readerVersion,
       hasSubject: page.subject IS NOT NULL
     } AS page`,
    { siteId },
  );
  return rows.map((row) => {
    const page = withoutNulls<PageRow>(row.page);
    return {
      ...page,
      verdict: JSON.parse(page.verdict) as Verdict,
      clues: JSON.parse(page.clues) as CompanyClues,
      listing: page.listing === undefined ? undefined : (JSON.parse(page.listing) as ListingNotes),
    };
  });
}

function subjectRecord(pageId: string, content: RecordContent): RecordWrite {
  return { id: idOf('record', 'subject', pageId), pageId, content };
}

function pageProperties({ page, subject, rows }: PageVisit): object {
  const { hasSubject: _, verdict, clues, listing, ...fields } = page;
  return {
    ...fields,
    verdict: JSON.stringify(verdict),
    clues: JSON.stringify(clues),
    subject: JSON.stringify(subject),
    listing: JSON.stringify(listing),
    heldRows: listing?.isUnpriced ? JSON.stringify(rows) : undefined,
  };
}

/** Stores pages that were read, with the records of those that plainly are product pages or priced lists. */
export function savePages(
  graph: Graph,
  siteId: string,
  visits: PageVisit[],
  isSpokenFor: (row: Row) => boolean,
): Promise<void> {
  // A page that was read twice counts as it was read last.
  const read = uniqueBy(visits.filter(({ isUnchanged }) => !isUnchanged).reverse(), ({ page }) => page.id).reverse();
  const unchanged = visits.filter(({ isUnchanged }) => isUnchanged);
  return graph.transaction(async (run) => {
    if (read.length > 0) {
      const formerLists = await run<{ id: string }>(
        `MATCH (site:Site {id: $siteId})
         UNWIND $rows AS row
         MERGE (page:Page {id: row.id})
         MERGE (site)-[:HAS_PAGE]->(page)
         WITH row, page, page.listing IS NOT NULL AS wasList
         SET page = row, page.depth = toInteger(row.depth), page.fetchedAt = datetime()
         WITH row WHERE wasList AND row.listing IS NULL
         RETURN row.id AS id`,
        { siteId, rows: read.map(pageProperties) },
      );
      const shown = read.flatMap(({ page: { id, kind, verdict }, subject }) =>
        kind === 'product' && verdict.kind === 'product' && subject ? [subjectRecord(id, subject)] : [],
      );
      await writeRecords(run, shown);
      const lists = read.flatMap(({ page, rows }) =>
        rows && !page.listing?.isUnpriced ? [{ pageId: page.id, rows }] : [],
      );
      await showRows(run, [...lists, ...formerLists.map(({ id }) => ({ pageId: id, rows: [] }))], isSpokenFor);
    }
    if (unchanged.length > 0) {
      await run(
        `UNWIND $rows AS row
         MATCH (page:Page {id: row.id})
         SET page += row, page.depth = toInteger(row.depth), page.fetchedAt = datetime()
         WITH page MATCH (page)-[shows:SHOWS]->(record) WHERE record.goneAt IS NULL AND shows.until IS NULL
         SET record.lastSeen = datetime()`,
        { rows: unchanged.map(({ page: { id, depth, etag, lastModified } }) => ({ id, depth, etag, lastModified })) },
      );
    }
  });
}

const MARK_SUBJECT_GONE = `
  MATCH (page)-[:SHOWS]->(record) WHERE record.goneAt IS NULL AND record.isRow IS NULL
  SET record.goneAt = datetime(), ${AS_PENDING}`;

/** Gives pages their final kinds. A record that only this crawl has seen is a misreading, and leaves no trace. */
export function changeKinds(graph: Graph, crawlId: string, pages: Pick<KnownPage, 'id' | 'kind'>[]): Promise<void> {
  return graph.transaction(async (run) => {
    const promoted = await run<{ id: string; subject: string }>(
      `MATCH (crawl:Crawl {id: $crawlId})
       UNWIND $pages AS row
       MATCH (page:Page {id: row.id})
       SET page.kind = row.kind
       WITH crawl, page
       CALL (crawl, page) {
         WITH * WHERE page.kind <> 'product' ${MARK_SUBJECT_GONE}, record.isMisread = record.firstSeen >= crawl.startedAt
       }
       WITH page WHERE page.kind = 'product'
       RETURN page.id AS id, page.subject AS subject`,
      { crawlId, pages },
    );
    await writeRecords(
      run,
      promoted.map(({ id, subject }) => subjectRecord(id, JSON.parse(subject) as RecordContent)),
    );
  });
}

/** A page that shows a record stays, so that the record keeps its history. Others are deleted. */
export async function markPagesGone(run: Run, ids: string[]): Promise<void> {
  await run(
    `UNWIND $ids AS id
     MATCH (page:Page {id: id})
     SET page.goneAt = datetime()
     WITH page
     CALL (page) { ${MARK_SUBJECT_GONE} }
     CALL (page) { ${STOP_SHOWING_ROWS} }
     WITH page WHERE NOT (page)-[:SHOWS]->()
     DETACH DELETE page`,
    { ids },
  );
}
