import type { Identifier } from '../resolve/identifiers.js';
import type { ResolvedRecord } from '../resolve/plan.js';
import type { Run } from './graph.js';
import { advanceCounter, lock } from './locks.js';
import { RECORD_CONTENT, recordFrom, withoutNulls } from './properties.js';

export interface RecordToResolve extends ResolvedRecord {
  revision: string;
  /** Its page turned out not to be a product page, in the very crawl that found it. */
  isMisread?: boolean;
}

/** An identifier on more records than this is a placeholder. The limit bounds the work for each new record. */
const MAX_HOLDERS = 1000;

const TO_RESOLVE = `
  CALL (record) { MATCH (record)<-[:SHOWS]-(:Page)<-[:HAS_PAGE]-(site:Site) RETURN site LIMIT 1 }
  MATCH (site)<-[:OWNS]-(company:Company)
  RETURN record {
    .id, .revision, .isMisread, ${RECORD_CONTENT}, siteId: site.id, isGone: record.goneAt IS NOT NULL,
    company: company {.*},
    product: head([(record)-[:DESCRIBES]->(p) | p {.id, .digest, firstSeen: p.firstSeen.epochMillis}])
  } AS record`;

function toResolve(rows: { record: { company: object } }[]): RecordToResolve[] {
  return rows.map(({ record }) => recordFrom({ ...record, company: withoutNulls(record.company) }));
}

/** For a SET clause: hands `record` to the resolver. */
export const AS_PENDING = 'record:Pending, record.revision = randomUUID(), record.changedAt = datetime()';

/** When the first and the last of the pending records changed, by the database's clock. */
export async function pendingSpan(run: Run): Promise<{ oldest: number; newest: number } | undefined> {
  const [span] = await run<{ oldest: number; newest: number }>(
    `MATCH (record:Pending)
     WITH min(record.changedAt) AS oldest, max(record.changedAt) AS newest WHERE oldest IS NOT NULL
     RETURN oldest.epochMillis AS oldest, newest.epochMillis AS newest`,
  );
  return span;
}

/** Takes the resolver's lock, which lasts to the end of the transaction even if its holder dies, and reads a batch. */
export async function beginResolution(run: Run, limit: number): Promise<RecordToResolve[]> {
  await advanceCounter(run, 'resolutions');
  return toResolve(
    await run(
      `MATCH (record:Pending) WHERE record.changedAt IS NOT NULL WITH record ORDER BY record.changedAt LIMIT $limit ${TO_RESOLVE}`,
      { limit },
    ),
  );
}

/** Gives the records that still hold an identifier which one of these has dropped. */
export async function replaceIdentifiers(
  run: Run,
  rows: { id: string; identifiers: Identifier[] }[],
): Promise<string[]> {
  const dropped = await run<{ holderIds: string[] }>(
    `UNWIND $rows AS row
     MATCH (:Record {id: row.id})-[held:IDENTIFIED_BY]->(identifier)
     WHERE NOT identifier.id IN [kept IN row.identifiers | kept.id]
     DELETE held
     WITH DISTINCT identifier
     WITH identifier, COLLECT { MATCH (identifier)<-[:IDENTIFIED_BY]-(other) RETURN other.id LIMIT $limit } AS holderIds
     FOREACH (_ IN CASE holderIds WHEN [] THEN [1] ELSE [] END | DELETE identifier)
     RETURN holderIds`,
    { rows, limit: MAX_HOLDERS },
  );
  await run(
    `UNWIND $rows AS row
     MATCH (record:Record {id: row.id})
     UNWIND row.identifiers AS given
     MERGE (identifier:Identifier {id: given.id}) ON CREATE SET identifier.kind = given.kind
     MERGE (record)-[:IDENTIFIED_BY]->(identifier)`,
    { rows },
  );
  return dropped.flatMap(({ holderIds }) => holderIds);
}

/** All records that are joined to these, directly or not, by an identifier or by a product. */
export async function loadNeighbourhood(
  run: Run,
  start: RecordToResolve[],
  alsoIds: string[],
): Promise<{ records: RecordToResolve[]; overused: Set<string> }> {
  const ids = new Set([...start.map(({ id }) => id), ...alsoIds]);
  const overused = new Set<string>();
  for (let edge = [...ids]; edge.length > 0; ) {
    const hubs = await run<{ hubId: string; holderIds: string[] | null }>(
      `UNWIND $edge AS id
       MATCH (:Record {id: id})-[:IDENTIFIED_BY|DESCRIBES]->(hub)
       WITH DISTINCT hub
       RETURN hub.id AS hubId, CASE WHEN COUNT { (hub)<-[:IDENTIFIED_BY]-() } <= $limit
         THEN [(hub)<-[:IDENTIFIED_BY|DESCRIBES]-(holder) | holder.id] END AS holderIds`,
      { edge, limit: MAX_HOLDERS },
    );
    for (const { hubId, holderIds } of hubs) if (!holderIds) overused.add(hubId);
    edge = [...new Set(hubs.flatMap(({ holderIds }) => holderIds ?? []))].filter((id) => !ids.has(id));
    for (const id of edge) ids.add(id);
  }
  for (const { id } of start) ids.delete(id);
  const others = toResolve(
    await run(`UNWIND $ids AS id MATCH (record:Record {id: id}) ${TO_RESOLVE}`, { ids: [...ids] }),
  );
  return { records: [...start, ...others], overused };
}

/** A record that a crawl rewrote meanwhile stays pending. */
export async function finishResolution(run: Run, records: RecordToResolve[]): Promise<void> {
  const match = 'UNWIND $rows AS row MATCH (node:Record {id: row.id})';
  const rows = records.map(({ id, revision }) => ({ id, revision }));
  await lock(run, match, { rows });
  await run(
    `${match} WHERE node.revision = row.revision
     REMOVE node:Pending
     WITH node WHERE node.isMisread
     FOREACH (point IN [(node)-[:HAD_PRICE]->(p) | p] | DETACH DELETE point)
     DETACH DELETE node`,
    { rows },
  );
}
