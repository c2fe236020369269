// The rows of result pages. A row may move between pages, so a page that drops one only stops showing it.
import type { Row } from '../crawl/types.js';
import type { RecordContent } from '../resolve/types.js';
import type { Run } from './graph.js';
import { lookUp } from './look-up.js';
import { withoutNulls } from './properties.js';
import { writeRecords } from './records.js';
import { AS_PENDING } from './resolution.js';

export interface ShownRows {
  pageId: string;
  rows: Row[];
}

export const STOP_SHOWING_ROWS = `
  MATCH (page)-[shows:SHOWS]->(record) WHERE record.isRow AND shows.until IS NULL
  SET shows.until = datetime()`;
const SITE_ROWS = 'MATCH (:Site {id: $siteId})-[:HAS_PAGE]->(page)-[shows:SHOWS]->(record) WHERE record.isRow';
const MAX_COMPARED_ROWS = 5000;

/** Makes these the rows that each page shows. `isSpokenFor` names those whose content another page gives better. */
export async function showRows(run: Run, pages: ShownRows[], isSpokenFor: (row: Row) => boolean): Promise<void> {
  if (pages.length === 0) return;
  const writes = pages.flatMap(({ pageId, rows }) =>
    rows.filter((row) => !isSpokenFor(row)).map(({ id, content }) => ({ id, pageId, content })),
  );
  await writeRecords(run, writes);
  await run(
    `UNWIND $pages AS given
     MATCH (page:Page {id: given.pageId})
     CALL (page) { ${STOP_SHOWING_ROWS} }
     UNWIND given.rows AS row
     MATCH (record:Record {id: row.id})
     MERGE (page)-[shows:SHOWS]->(record)
     SET shows.until = null, shows.leadsTo = row.ownPageId`,
    {
      pages: pages.map(({ pageId, rows }) => ({ pageId, rows: rows.map(({ id, ownPageId }) => ({ id, ownPageId })) })),
    },
  );
}

/** The rows that wait for the pages that they lead to, since no price vouches for them. */
export async function heldRows(run: Run, pageIds: string[]): Promise<ShownRows[]> {
  const pages = await run<{ pageId: string; rows: string }>(
    `UNWIND $pageIds AS id MATCH (page:Page {id: id}) WHERE page.heldRows IS NOT NULL
     RETURN id AS pageId, page.heldRows AS rows`,
    { pageIds },
  );
  return pages.map(({ pageId, rows }) => ({ pageId, rows: JSON.parse(rows) as Row[] }));
}

/**
 * Forgets where rows used to be, and marks those gone that a complete crawl found on no page, or whose own
 * page is gone. A row that leads to another list was a category's tile all along.
 */
export async function settleRows(
  run: Run,
  { siteId, crawlId, isComplete, listIds }: { siteId: string; crawlId: string; isComplete: boolean; listIds: string[] },
): Promise<void> {
  await run(
    `${SITE_ROWS} AND shows.until IS NOT NULL AND EXISTS { (record)<-[other:SHOWS]-() WHERE other.until IS NULL }
     DELETE shows
     WITH DISTINCT page WHERE page.goneAt IS NOT NULL AND NOT (page)-[:SHOWS]->()
     DETACH DELETE page`,
    { siteId },
  );
  await run(
    `MATCH (crawl:Crawl {id: $crawlId})
     ${SITE_ROWS} AND record.goneAt IS NULL
     WITH crawl, record, shows, coalesce(shows.leadsTo IN $listIds, false) AS isTile
     WHERE isTile OR (shows.until IS NOT NULL AND $isComplete)
       OR EXISTS { ${lookUp('own:Page', 'shows.leadsTo')} WHERE own.goneAt IS NOT NULL AND own.kind = 'product' }
     SET record.goneAt = datetime(), record.isMisread = isTile AND record.firstSeen >= crawl.startedAt, ${AS_PENDING}`,
    { siteId, crawlId, isComplete, listIds },
  );
}

export async function countRows(run: Run, siteId: string): Promise<number> {
  const [row] = await run<{ count: number }>(
    `${SITE_ROWS} AND record.goneAt IS NULL RETURN count(DISTINCT record) AS count`,
    { siteId },
  );
  return row?.count ?? 0;
}

export type Compared = Pick<RecordContent, 'name' | 'price'> & { variants?: string };

/** Rows, each with what its own page says. */
export async function rowsWithSubjects(run: Run, siteId: string): Promise<{ row: Compared; subject: Compared }[]> {
  const pairs = await run<{ row: object; subject: object }>(
    `${SITE_ROWS} AND record.goneAt IS NULL
     WITH DISTINCT record, shows.leadsTo AS ownId
     ${lookUp('own:Page', 'ownId')}
     MATCH (own)-[:SHOWS]->(subject) WHERE subject.isRow IS NULL AND subject.goneAt IS NULL
     WITH DISTINCT record, subject LIMIT $limit
     RETURN record {.name, .price} AS row, subject {.name, .price, .variants} AS subject`,
    { siteId, limit: MAX_COMPARED_ROWS },
  );
  return pairs.map(({ row, subject }) => ({ row: withoutNulls(row), subject: withoutNulls(subject) }));
}
