// Deletes a company in steps. Each can be repeated, so that a second try finishes what an interrupted one left.
import { publishChanges } from './changes.js';
import type { Graph, Run } from './graph.js';
import { AS_PENDING, lockResolver } from './resolution.js';

const BATCH_SIZE = 2000;
const COMPANY = 'MATCH (company:Company {id: $id})';
const CRAWLS = `CALL (company) {
  MATCH (company)-[:OWNS]->()<-[:OF]-(crawl) RETURN crawl
  UNION MATCH (crawl:Crawl) WHERE crawl.status IN ['QUEUED', 'RUNNING'] AND crawl.companyId = company.id RETURN crawl
}`;

async function untilNoneLeft(graph: Graph, id: string, cypher: string): Promise<void> {
  for (let count = BATCH_SIZE; count === BATCH_SIZE;) {
    const [done] = await graph.write<{ count: number }>(`${COMPANY} ${cypher} RETURN count(*) AS count`, {
      id,
      limit: BATCH_SIZE,
    });
    count = done?.count ?? 0;
  }
}

/** Its crawls that wait or run, and those that were cancelled but whose worker may still write. */
export function activeCrawls(run: Run, id: string): Promise<{ id: string; isHeld: boolean }[]> {
  return run(
    `${COMPANY} ${CRAWLS}
     WITH crawl, coalesce(crawl.leasedUntil > datetime(), false) AS isHeld WHERE isHeld OR crawl.status IN ['QUEUED', 'RUNNING']
     RETURN crawl.id AS id, isHeld`,
    { id },
  );
}

/** Hands its records to the resolver, which deletes a misread one and builds its product anew without it. */
export async function discardRecords(graph: Graph, id: string): Promise<void> {
  const records = `CALL (company) {
      MATCH (company)-[:OWNS]->()-[:HAS_PAGE]->()-[:SHOWS]->(record) RETURN record
      UNION ALL MATCH (company)-[:LISTS]->(record) RETURN record
    }`;
  // What a person merged through one of these records stays merged.
  await graph.write(
    `${COMPANY} ${records}
     WITH DISTINCT company, record WHERE (record)-[:SAME_AS {by: 'person'}]-()
     WITH [(record)-[:SAME_AS {by: 'person'}]-(other)
       WHERE NOT (other)<-[:LISTS]-(company) AND NOT (other)<-[:SHOWS]-()<-[:HAS_PAGE]-()<-[:OWNS]-(company) | other] AS others
     UNWIND tail(others) AS other
     WITH other, head(others) AS first
     MERGE (other)-[:SAME_AS {by: 'person', score: 1.0}]->(first)`,
    { id },
  );
  await untilNoneLeft(
    graph,
    id,
    `${records} WITH record WHERE NOT coalesce(record.isMisread, false)
     WITH DISTINCT record LIMIT $limit SET record.isMisread = true, record.goneAt = datetime(), ${AS_PENDING}`,
  );
}

export async function deleteCompany(graph: Graph, id: string): Promise<void> {
  await untilNoneLeft(
    graph,
    id,
    'MATCH (company)-[:OWNS]->()-[:HAS_PAGE]->(page) WITH page LIMIT $limit DETACH DELETE page',
  );
  await graph.transaction(async (run) => {
    await lockResolver(run);
    // Other sellers' products may name it as their maker.
    await run(`${COMPANY} MATCH (company)-[:MAKES]->()<-[:DESCRIBES]-(record) SET ${AS_PENDING}`, { id });
    await run(
      `${COMPANY}
       CALL (company) { MATCH (company)-[:OWNS]->()<-[:OF]-()-[:REPORTS]->(batch) DETACH DELETE batch }
       CALL (company) { MATCH (company)-[:OWNS]->()<-[:OF]-(crawl) DETACH DELETE crawl }
       CALL (company) { MATCH (company)-[:OWNS]->()-[:HAS_CORRECTION|HAS_ANSWER]->(said) DETACH DELETE said }
       CALL (company) { MATCH (company)-[:OWNS]->(site) DETACH DELETE site }
       DETACH DELETE company`,
      { id },
    );
    await publishChanges(run, { removed: [{ id }] });
  });
}
