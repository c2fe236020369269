import type { Knowledge } from '../resolve/cluster.js';
import { MAX_HOLDERS } from '../resolve/identifiers.js';
import type { Resemblance } from '../resolve/types.js';
import type { Run } from './graph.js';
import { lookUp } from './look-up.js';
import { EACH_RECORD } from './resolution.js';

export interface StoredResemblance extends Resemblance {
  isCloseCall: boolean;
}

export interface Neighbourhood extends Required<Knowledge> {
  ids: string[];
  resemblances: StoredResemblance[];
}

/** Resemblances are followed for so many steps, so that one change never draws in the whole graph. */
const RESEMBLANCE_STEPS = 3;

/** The identifiers and products that these records share with others. One that is overused has no `holderIds`. */
function hubsOf(run: Run, ids: string[]): Promise<{ id: string; holderIds: string[] | null }[]> {
  return run(
    `${EACH_RECORD}
     MATCH (record)-[:IDENTIFIED_BY|DESCRIBES]->(hub)
     WITH DISTINCT hub
     WITH hub, COUNT { (hub)<-[:IDENTIFIED_BY]-() } + COUNT { (hub)<-[:DESCRIBES]-() } AS holders WHERE holders > 1
     RETURN hub.id AS id, CASE WHEN hub:Product OR holders <= coalesce($limits[hub.kind], $limits.other)
       THEN [(hub)<-[:IDENTIFIED_BY|DESCRIBES]-(holder) | holder.id] END AS holderIds`,
    { ids, limits: MAX_HOLDERS },
  );
}

function tiesOf(run: Run, ids: string[]): Promise<(StoredResemblance & { type: string })[]> {
  return run(
    `${EACH_RECORD}
     MATCH (record)-[tie:RESEMBLES|SAME_AS|NOT_SAME_AS]-() WHERE tie:RESEMBLES OR tie.by = 'person'
     WITH DISTINCT tie
     RETURN type(tie) AS type, startNode(tie).id AS from, endNode(tie).id AS to,
       tie.score AS score, tie.merge AS merge, tie.closeCall IS NOT NULL AS isCloseCall`,
    { ids },
  );
}

/** The records that these could join or leave, in whole products, and all that is known of them. */
export async function loadNeighbourhood(run: Run, startIds: string[]): Promise<Neighbourhood> {
  const ids = new Set(startIds);
  const overused = new Set<string>();
  const ties = new Map<string, StoredResemblance & { type: string }>();
  for (let step = 0, edge = [...ids]; edge.length > 0; step++) {
    const reached: string[] = [];
    for (const { id, holderIds } of await hubsOf(run, edge)) {
      if (holderIds) reached.push(...holderIds);
      else overused.add(id);
    }
    for (const tie of await tiesOf(run, edge)) {
      ties.set(`${tie.type} ${tie.from} ${tie.to}`, tie);
      if (tie.type === 'SAME_AS' || (tie.merge && step < RESEMBLANCE_STEPS)) reached.push(tie.from, tie.to);
    }
    edge = [...new Set(reached)].filter((id) => !ids.has(id));
    for (const id of edge) ids.add(id);
  }
  const ofType = (wanted: string): StoredResemblance[] => [...ties.values()].filter(({ type }) => type === wanted);
  return {
    ids: [...ids],
    overused,
    resemblances: ofType('RESEMBLES'),
    keptTogether: ofType('SAME_AS'),
    keptApart: ofType('NOT_SAME_AS'),
  };
}

/** `closeCall` repeats the score while a person might decide, so that its index is the queue of close calls. */
export async function storeResemblances(run: Run, rows: StoredResemblance[]): Promise<void> {
  if (rows.length === 0) return;
  await run(
    `UNWIND $rows AS row
     ${lookUp('a:Record', 'row.from')}
     ${lookUp('b:Record', 'row.to')}
     MERGE (a)-[tie:RESEMBLES]->(b)
     SET tie = row {.score, .merge, closeCall: CASE WHEN row.isCloseCall THEN row.score END}`,
    { rows },
  );
}
