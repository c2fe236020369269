import { uniqueBy } from '../collections.js';
import type { KnownPage, PageVisit, Row } from '../crawl/types.js';
import type { RecordContent } from '../resolve/types.js';
import type { Crawl } from './crawls.js';
import type { Graph, Run } from './graph.js';
import { AS_PENDING } from './resolution.js';
import { STOP_SHOWING_ROWS, showRows } from './rows.js';
import { pageProperties, visitProperties } from './stored-pages.js';
import { CORRECTED_KIND, writeSubjects } from './subjects.js';

export interface CrawlVisit extends PageVisit {
  crawl: Crawl;
  /** Whether another page gives one of its rows better. */
  isSpokenFor: (row: Row) => boolean;
}

async function saveRead(run: Run, visits: CrawlVisit[]): Promise<void> {
  const formerLists = await run<{ id: string }>(
    `UNWIND $rows AS row
     MATCH (site:Site {id: row.siteId})
     MERGE (page:Page {id: row.page.id})
     MERGE (site)-[:HAS_PAGE]->(page)
     WITH row.page AS given, page, page.listing IS NOT NULL AS wasList
     SET page = given, page.depth = toInteger(given.depth), page.fetchedAt = datetime(),
       page.kind = coalesce(${CORRECTED_KIND}, given.kind)
     WITH given WHERE wasList AND given.listing IS NULL
     RETURN given.id AS id`,
    { rows: visits.map((visit) => ({ siteId: visit.crawl.siteId, page: pageProperties(visit, visit.crawl.id) })) },
  );
  const shown = visits.flatMap(({ page: { id, kind, verdict }, subject }) =>
    kind === 'product' && verdict.kind === 'product' && subject ? [{ id, subject }] : [],
  );
  await writeSubjects(run, shown);
  const lists = visits.flatMap(({ page, rows, isSpokenFor }) =>
    rows && !page.listing?.isUnpriced ? [{ pageId: page.id, rows, spokenFor: rows.filter(isSpokenFor) }] : [],
  );
  const spokenFor = new Set(lists.flatMap((list) => list.spokenFor));
  await showRows(run, [...lists, ...formerLists.map(({ id }) => ({ pageId: id, rows: [] }))], (row) =>
    spokenFor.has(row),
  );
}

async function saveUnchanged(run: Run, visits: CrawlVisit[]): Promise<void> {
  await run(
    `UNWIND $rows AS row
     MATCH (page:Page {id: row.id})
     SET page += row, page.depth = toInteger(row.depth), page.fetchedAt = datetime()
     WITH page MATCH (page)-[shows:SHOWS]->(record) WHERE record.goneAt IS NULL AND shows.until IS NULL
     SET record.lastSeen = datetime()`,
    { rows: visits.map((visit) => visitProperties(visit, visit.crawl.id)) },
  );
}

/** Stores the pages of any crawls, with the records of those that plainly are product pages or priced lists. */
export async function savePages(run: Run, visits: CrawlVisit[]): Promise<void> {
  // A page that was read twice counts as it was read last.
  const last = uniqueBy(visits.toReversed(), ({ page }) => page.id).reverse();
  const read = last.filter(({ trace }) => trace.outcome !== 'unchanged');
  const unchanged = last.filter(({ trace }) => trace.outcome === 'unchanged');
  if (read.length > 0) await saveRead(run, read);
  if (unchanged.length > 0) await saveUnchanged(run, unchanged);
}

export async function changeDepths(run: Run, pages: Pick<KnownPage, 'id' | 'depth'>[]): Promise<void> {
  await run('UNWIND $pages AS row MATCH (page:Page {id: row.id}) SET page.depth = toInteger(row.depth)', { pages });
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
       MATCH (page:Page {id: row.id}) WHERE ${CORRECTED_KIND} IS NULL
       SET page.kind = row.kind
       WITH crawl, page
       CALL (crawl, page) {
         WITH * WHERE page.kind <> 'product' ${MARK_SUBJECT_GONE}, record.isMisread = record.firstSeen >= crawl.startedAt
       }
       WITH page WHERE page.kind = 'product'
       RETURN page.id AS id, page.subject AS subject`,
      { crawlId, pages },
    );
    await writeSubjects(
      run,
      promoted.map(({ id, subject }) => ({ id, subject: JSON.parse(subject) as RecordContent })),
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
