// The identifiers and blocks by which a record finds its duplicates.
import { type Identifier, MAX_HOLDERS } from '../resolve/identifiers.js';
import type { Run } from './graph.js';
import { lookUp } from './look-up.js';
import { EACH_RECORD } from './resolution.js';

export interface RecordKeys {
  id: string;
  identifiers: Identifier[];
  blocks: number[];
}

/** Forgets what was made from these records' earlier content. Gives the records whose products that may change. */
export async function forgetKeys(run: Run, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const resembling = await run<{ id: string }>(
    `${EACH_RECORD}
     MATCH (record)-[tie:RESEMBLES]-(other)
     DELETE tie
     RETURN DISTINCT other.id AS id`,
    { ids },
  );
  const sharing = await run<{ id: string }>(
    `${EACH_RECORD}
     MATCH (record)-[held:IDENTIFIED_BY|IN_BLOCK]->(key)
     DELETE held
     WITH DISTINCT key
     WITH key, COLLECT { MATCH (key)<-[:IDENTIFIED_BY]-(other) RETURN other.id LIMIT $limit } AS holderIds
     CALL (key) { WITH key WHERE NOT (key)<--() DELETE key }
     WITH holderIds WHERE size(holderIds) < $limit
     UNWIND holderIds AS id
     RETURN DISTINCT id`,
    { ids, limit: MAX_HOLDERS.other + 1 },
  );
  return [...resembling, ...sharing].map(({ id }) => id);
}

/** Some holders of each block that has any. Neo4j gives the latest first. */
export async function blockHolders(run: Run, blocks: number[], limit: number): Promise<Map<number, string[]>> {
  const rows = await run<{ key: number; ids: string[] }>(
    `UNWIND $blocks AS key
     ${lookUp('block:Block', 'key', 'key')}
     RETURN key, COLLECT { MATCH (block)<-[:IN_BLOCK]-(holder) RETURN holder.id LIMIT $limit } AS ids`,
    { blocks: [...new Set(blocks)], limit },
  );
  return new Map(rows.map(({ key, ids }) => [key, ids]));
}

export async function storeKeys(run: Run, records: RecordKeys[]): Promise<void> {
  const rows = records.map(({ id, identifiers, blocks }) => ({
    id,
    blocks,
    identifiers: identifiers.map((identifier) => [identifier.id, identifier.kind]),
  }));
  await run(
    `UNWIND $rows AS row
     MATCH (record:Record {id: row.id})
     FOREACH (given IN row.identifiers |
       MERGE (identifier:Identifier {id: given[0]}) ON CREATE SET identifier.kind = given[1]
       CREATE (record)-[:IDENTIFIED_BY]->(identifier))
     FOREACH (key IN row.blocks | MERGE (block:Block {key: key}) CREATE (record)-[:IN_BLOCK]->(block))`,
    { rows },
  );
}
