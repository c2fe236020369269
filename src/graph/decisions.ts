// What people decide is kept between records, which outlive every product.
import type { Link } from '../resolve/types.js';
import type { Run } from './graph.js';
import { lookUp } from './look-up.js';

/** A product's records, each with whether a person has tied it to another. */
export function membersOf(run: Run, productIds: string[]): Promise<{ id: string; isKept: boolean }[]> {
  return run(
    `UNWIND $productIds AS id
     ${lookUp('product:Product', 'id')}
     MATCH (product)<-[:DESCRIBES]-(record)
     RETURN DISTINCT record.id AS id, EXISTS { (record)-[:SAME_AS {by: 'person'}]-() } AS isKept ORDER BY id`,
    { productIds },
  );
}

/** Replaces all that people have decided among these records. */
export async function keepRecordsTogether(run: Run, ids: string[]): Promise<void> {
  await run(
    `UNWIND $ids AS id
     ${lookUp('record:Record', 'id')}
     MATCH (record)-[tie:SAME_AS|NOT_SAME_AS {by: 'person'}]-(other) WHERE tie:SAME_AS OR other.id IN $ids
     DELETE tie`,
    { ids },
  );
  await run(
    `MATCH (first:Record {id: $ids[0]})
     UNWIND tail($ids) AS id
     MATCH (record:Record {id: id})
     CREATE (record)-[:SAME_AS {by: 'person', score: 1.0}]->(first)`,
    { ids },
  );
}

/** Every pair is tied, so that the decision holds whichever of the records later changes or moves. */
export async function keepRecordsApart(run: Run, leftIds: string[], rightIds: string[]): Promise<void> {
  await run(
    `UNWIND $leftIds AS leftId ${lookUp('left:Record', 'leftId')}
     UNWIND $rightIds AS rightId ${lookUp('right:Record', 'rightId')}
     MERGE (left)-[:NOT_SAME_AS {by: 'person', score: 0.0}]-(right)`,
    { leftIds, rightIds },
  );
}

const KEPT_APART = 'EXISTS { (a)<-[:DESCRIBES]-()-[:NOT_SAME_AS]-()-[:DESCRIBES]->(b) }';

export interface Standing {
  isKeptApart: boolean;
  /** What joins the records of the first product. */
  joinedBy: Link['by'][];
  placeholders: string[];
  /** Of each product, a few records that speak for it. */
  recordIds: [string[], string[]];
}

/** In the order of the pairs. */
export async function standingsOf(
  run: Run,
  pairs: [string, string][],
  limit: number,
): Promise<(Standing | undefined)[]> {
  const rows = await run<Standing & { at: number }>(
    `UNWIND range(0, size($pairs) - 1) AS at
     ${lookUp('a:Product', '$pairs[at][0]')}
     ${lookUp('b:Product', '$pairs[at][1]')}
     RETURN at, ${KEPT_APART} AS isKeptApart,
       COLLECT { MATCH (a)<-[:DESCRIBES]-()-[link:SAME_AS]->() RETURN DISTINCT link.by AS by ORDER BY by } AS joinedBy,
       coalesce(a.placeholders, []) + coalesce(b.placeholders, []) AS placeholders,
       [product IN [a, b] | COLLECT {
         MATCH (product)<-[:DESCRIBES]-(record)
         RETURN record.id ORDER BY record.goneAt IS NOT NULL, record.isRow IS NOT NULL, record.id LIMIT $limit
       }] AS recordIds`,
    { pairs, limit },
  );
  const standings = new Map(rows.map((row) => [row.at, row]));
  return pairs.map((_, at) => standings.get(at));
}

/** Pairs of products, by their likeliest records. A row that has found its own page leaves the question to that. */
export async function closeCalls(run: Run, limit: number): Promise<[string, string][]> {
  const rows = await run<{ ids: [string, string] }>(
    `MATCH (left)-[tie:RESEMBLES]->(right) WHERE tie.closeCall IS NOT NULL
     WITH left, right, tie.closeCall AS score ORDER BY score DESC
     WITH left, right WHERE none(record IN [left, right] WHERE record.goneAt IS NOT NULL
       OR record.isRow IS NOT NULL AND EXISTS { (record)-[:SAME_AS {by: 'link'}]-() })
     MATCH (left)-[:DESCRIBES]->(a), (right)-[:DESCRIBES]->(b) WHERE a <> b AND NOT ${KEPT_APART}
     RETURN DISTINCT CASE WHEN a.id < b.id THEN [a.id, b.id] ELSE [b.id, a.id] END AS ids LIMIT $limit`,
    { limit },
  );
  return rows.map(({ ids }) => ids);
}
