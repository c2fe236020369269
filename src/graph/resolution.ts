// The queue of records that wait for the resolver, and how it reads them.
import type { ResolvedRecord } from '../resolve/plan.js';
import type { Run } from './graph.js';
import { advanceCounter, lock } from './locks.js';
import { lookUp } from './look-up.js';
import { recordFrom, withoutNulls } from './properties.js';

export interface RecordToResolve extends ResolvedRecord {
  digest: string;
  /** Of the content from which its identifiers, blocks and resemblances were made. */
  judgedDigest?: string;
  /** Its page turned out not to be a product page, in the very crawl that found it. */
  isMisread?: boolean;
}

export const EACH_RECORD: string = `UNWIND $ids AS id ${lookUp('record:Record', 'id')}`;

/** `.*` is quicker than naming each property. The times are not needed, and are slow to send. */
const TO_RESOLVE = `
  CALL (record) {
    OPTIONAL MATCH (record)<-[:SHOWS]-()<-[:HAS_PAGE]-(site)<-[:OWNS]-(owner) RETURN site, owner LIMIT 1
  }
  OPTIONAL MATCH (record)<-[:LISTS]-(seller)
  WITH record, coalesce(site, seller) AS source, coalesce(owner, seller) AS company
  RETURN record {
    .*, firstSeen: null, lastSeen: null, changedAt: null, goneAt: null,
    source: source.id, isGone: record.goneAt IS NOT NULL, company: company {.id, .name, .isManufacturer},
    product: head([(record)-[:DESCRIBES]->(p) | p {.id, .digest, firstSeen: p.firstSeen.epochMillis}])
  } AS record`;

function toResolve(rows: { record: { company: object | null } }[]): RecordToResolve[] {
  return rows.map(({ record }) => recordFrom({ ...record, company: record.company && withoutNulls(record.company) }));
}

/** For a SET clause: hands `record` to the resolver. */
export const AS_PENDING = 'record.changedAt = datetime(), record:Pending';

const PENDING = 'MATCH (record:Pending) WHERE record.changedAt IS NOT NULL WITH record ORDER BY record.changedAt';

/** When the first or the last of the pending records changed, by the database's clock. */
export async function pendingSince(run: Run, which: 'first' | 'last'): Promise<number | undefined> {
  const order = which === 'first' ? 'ASC' : 'DESC';
  const [row] = await run<{ at: number }>(`${PENDING} ${order} LIMIT 1 RETURN record.changedAt.epochMillis AS at`);
  return row?.at;
}

/** The lock lasts to the end of the transaction, even if its holder dies. */
export async function lockResolver(run: Run): Promise<void> {
  await advanceCounter(run, 'resolutions');
}

/** Locked before they are read: no crawl rewrites one meanwhile, and none is seen halfway through a crawl's commit. */
export async function pendingRecords(run: Run, limit: number): Promise<RecordToResolve[]> {
  // One that is rewritten while its lock is awaited comes up again, further on in the index.
  return recordsToResolve(run, await lock(run, `${PENDING} LIMIT $limit WITH DISTINCT record AS node`, { limit }));
}

export async function recordsToResolve(run: Run, ids: string[]): Promise<RecordToResolve[]> {
  if (ids.length === 0) return [];
  return toResolve(await run(`${EACH_RECORD} ${TO_RESOLVE}`, { ids }));
}

export async function finishResolution(run: Run, records: RecordToResolve[]): Promise<void> {
  await run(
    `UNWIND $rows AS row MATCH (record:Record {id: row.id})
     SET record.judgedDigest = row.digest
     REMOVE record:Pending
     WITH record WHERE record.isMisread
     FOREACH (point IN [(record)-[:HAD_PRICE]->(p) | p] | DETACH DELETE point)
     DETACH DELETE record`,
    { rows: records.map(({ id, digest }) => ({ id, digest })) },
  );
}
