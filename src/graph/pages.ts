import type { KnownPage, PageVisit } from '../crawl/types.js';
import type { CompanyClues } from '../extract/company/read-company.js';
import { idOf } from '../ids.js';
import type { RecordContent } from '../resolve/types.js';
import type { Verdict } from '../sieve/types.js';
import type { Graph, Run } from './graph.js';
import { withoutNulls } from './properties.js';
import { type RecordWrite, writeRecords } from './records.js';
import { AS_PENDING } from './resolution.js';

type PageRow = Omit<KnownPage, 'verdict' | 'clues'> & { verdict: string; clues: string };

/** The site's pages that are not gone. */
export async function knownPages(run: Run, siteId: string): Promise<KnownPage[]> {
  const rows = await run<{ page: object }>(
    `MATCH (:Site {id: $siteId})-[:HAS_PAGE]->(page) WHERE page.goneAt IS NULL
     RETURN page {
       .id, .url, .depth, .kind, .links, .verdict, .clues, .etag, .lastModified, .bodyDigest, .readerVersion,
       hasSubject: page.subject IS NOT NULL
     } AS page`,
    { siteId },
  );
  return rows.map((row) => {
    const page = withoutNulls<PageRow>(row.page);
    return { ...page, verdict: JSON.parse(page.verdict) as Verdict, clues: JSON.parse(page.clues) as CompanyClues };
  });
}

function subjectRecord(pageId: string, content: RecordContent): RecordWrite {
  return { id: idOf('record', 'subject', pageId), pageId, content };
}

function pageProperties({ page, subject }: PageVisit): object {
  const { hasSubject: _, verdict, clues, ...fields } = page;
  return {
    ...fields,
    verdict: JSON.stringify(verdict),
    clues: JSON.stringify(clues),
    subject: JSON.stringify(subject),
  };
}

/** Stores pages that were read, with the records of those that plainly are product pages. */
export function savePages(graph: Graph, siteId: string, visits: PageVisit[]): Promise<void> {
  const read = visits.filter(({ isUnchanged }) => !isUnchanged);
  const unchanged = visits.filter(({ isUnchanged }) => isUnchanged);
  return graph.transaction(async (run) => {
    if (read.length > 0) {
      await run(
        `MATCH (site:Site {id: $siteId})
         UNWIND $rows AS row
         MERGE (page:Page {id: row.id})
         MERGE (site)-[:HAS_PAGE]->(page)
         SET page = row, page.depth = toInteger(row.depth), page.fetchedAt = datetime()`,
        { siteId, rows: read.map(pageProperties) },
      );
      const shown = read.flatMap(({ page: { id, kind, verdict }, subject }) =>
        kind === 'product' && verdict.kind === 'product' && subject ? [subjectRecord(id, subject)] : [],
      );
      await writeRecords(run, shown);
    }
    if (unchanged.length > 0) {
      await run(
        `UNWIND $rows AS row
         MATCH (page:Page {id: row.id})
         SET page += row, page.depth = toInteger(row.depth), page.fetchedAt = datetime()
         WITH page MATCH (page)-[:SHOWS]->(record) WHERE record.goneAt IS NULL
         SET record.lastSeen = datetime()`,
        { rows: unchanged.map(({ page: { id, depth, etag, lastModified } }) => ({ id, depth, etag, lastModified })) },
      );
    }
  });
}

const MARK_GONE = `
  MATCH (page)-[:SHOWS]->(record) WHERE record.goneAt IS NULL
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
         WITH * WHERE page.kind <> 'product' ${MARK_GONE}, record.isMisread = record.firstSeen >= crawl.startedAt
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
     CALL (page) { ${MARK_GONE} }
     WITH page WHERE NOT (page)-[:SHOWS]->()
     DETACH DELETE page`,
    { ids },
  );
}
