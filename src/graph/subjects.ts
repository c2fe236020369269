// A page's node holds its subject as it was read. Its record holds that, with people's corrections laid over it.
import { applyCorrections } from '../corrections/apply.js';
import { idOf } from '../ids.js';
import type { RecordContent } from '../resolve/types.js';
import type { PageKind } from '../sieve/types.js';
import { correctionsOf } from './corrections.js';
import type { Run } from './graph.js';
import { lookUp } from './look-up.js';
import { writeRecords } from './records.js';
import { AS_PENDING } from './resolution.js';

export interface PageSubject {
  id: string;
  subject: RecordContent;
}

/** Of the variable `page`; null where nobody has corrected it. */
export const CORRECTED_KIND =
  "head(COLLECT { MATCH (said:Correction {pageId: page.id, field: 'kind'}) RETURN said.value })";

export async function writeSubjects(run: Run, pages: PageSubject[]): Promise<void> {
  if (pages.length === 0) return;
  const corrections = await correctionsOf(
    run,
    pages.map(({ id }) => id),
  );
  const byPage = Map.groupBy(corrections, ({ pageId }) => pageId);
  const records = pages.flatMap(({ id, subject }) => {
    const own = byPage.get(id) ?? [];
    if (own.some(({ field, value }) => field === 'kind' && value !== 'product')) return [];
    return { id: idOf('record', 'subject', id), pageId: id, content: applyCorrections(subject, own) };
  });
  await writeRecords(run, records);
}

/** Of those that are product pages, and are not gone. */
export async function storedSubjects(run: Run, ids: string[]): Promise<PageSubject[]> {
  const rows = await run<{ id: string; subject: string }>(
    `UNWIND $ids AS id MATCH (page:Page {id: id, kind: 'product'}) WHERE page.goneAt IS NULL AND page.subject IS NOT NULL
     RETURN id, page.subject AS subject`,
    { ids },
  );
  return rows.map(({ id, subject }) => ({ id, subject: JSON.parse(subject) as RecordContent }));
}

export async function rewriteSubject(run: Run, pageId: string): Promise<void> {
  await writeSubjects(run, await storedSubjects(run, [pageId]));
}

/** The records that a page of this kind cannot show are gone, unless another page shows them. */
export async function setKind(run: Run, pageId: string, kind: PageKind): Promise<void> {
  await run(
    `MATCH (page:Page {id: $pageId}) WHERE page.kind <> $kind
     SET page.kind = $kind
     WITH page MATCH (page)-[shows:SHOWS]->(record) WHERE record.goneAt IS NULL AND shows.until IS NULL
       AND $kind <> CASE WHEN record.isRow THEN 'listing' ELSE 'product' END
     SET shows.until = CASE WHEN record.isRow THEN datetime() END
     WITH page, record WHERE NOT EXISTS { (record)<-[also:SHOWS]-(other) WHERE other <> page AND also.until IS NULL }
     SET record.goneAt = datetime(), ${AS_PENDING}`,
    { pageId, kind },
  );
}

/** If `work` changes the price of the page's subject, the new price takes the place of the last in its history. */
export async function forgetLastPrice(run: Run, pageId: string, work: () => Promise<void>): Promise<void> {
  const id = idOf('record', 'subject', pageId);
  const TERMS = "[field IN ['price', 'currency', 'period'] | coalesce(record[field], '')]";
  const POINTS = `${lookUp('record:Record', '$id')} MATCH (record)-[:HAD_PRICE]->(point)`;
  const [before] = await run<{ pointId: string; terms: unknown }>(
    `${POINTS} WHERE point.price = record.price
     RETURN elementId(point) AS pointId, ${TERMS} AS terms ORDER BY point.seenAt DESC LIMIT 1`,
    { id },
  );
  await work();
  if (!before) return;
  await run(
    `${POINTS} WHERE elementId(point) = $pointId AND ${TERMS} <> $terms
     DETACH DELETE point`,
    { id, ...before },
  );
}
