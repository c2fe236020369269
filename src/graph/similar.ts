// Products are similar when their records are candidates for merging: they share blocks, and the rarer those the more.
import type { Run } from './graph.js';

export const MOST_SIMILAR = 100;
/** Of a product's records, and of each block's holders. */
const MOST_READ = { records: 10, holders: 40 };
/** A company's competitors are judged by who else offers so many of its products, and by the most similar to fewer. */
const COMPANY_SAMPLE = { shared: 5000, products: 200, similar: 5 };

/** From `product` to the `other` products on offer, the most similar first. */
const SIMILAR = `
  CALL (product) {
    MATCH (product)<-[:DESCRIBES]-(record) WITH record LIMIT ${MOST_READ.records}
    MATCH (record)-[:IN_BLOCK]->(block)
    WITH DISTINCT block
    CALL (block) { MATCH (block)<-[:IN_BLOCK]-(holder) WHERE holder.goneAt IS NULL RETURN holder LIMIT ${MOST_READ.holders} }
    MATCH (holder)-[:DESCRIBES]->(other) WHERE other <> product
    WITH DISTINCT other, block
    RETURN other, sum(1.0 / COUNT { (block)<-[:IN_BLOCK]-() }) AS weight ORDER BY weight DESC, other.name LIMIT $similar
  }`;

export async function similarProductIds(run: Run, ids: readonly string[]): Promise<string[][]> {
  const rows = await run<{ ids: string[] }>(
    `UNWIND $ids AS id RETURN COLLECT { MATCH (product:Product {id: id}) ${SIMILAR} RETURN other.id } AS ids`,
    { ids, similar: MOST_SIMILAR },
  );
  return rows.map((row) => row.ids);
}

/** By the number of products that both offer, and then by that of similar ones. */
export async function competitorIds(run: Run, ids: readonly string[]): Promise<string[][]> {
  const rows = await run<{ ids: string[] }>(
    `UNWIND $ids AS id
     RETURN COLLECT {
       MATCH (company:Company {id: id})
       CALL (company) {
         MATCH (company)-[:OFFERS]->(product) WITH company, product LIMIT $shared
         MATCH (product)<-[:OFFERS]-(rival) WHERE rival <> company
         RETURN rival, count(*) AS same, 0 AS similar
         UNION ALL
         MATCH (company)-[:OFFERS]->(product) WITH company, product LIMIT $products ${SIMILAR}
         MATCH (other)<-[:OFFERS]-(rival) WHERE rival <> company
         RETURN rival, 0 AS same, count(DISTINCT product) AS similar
       }
       WITH rival, sum(same) AS same, sum(similar) AS similar
       RETURN rival.id ORDER BY same DESC, similar DESC, rival.name LIMIT $limit
     } AS ids`,
    { ids, limit: MOST_SIMILAR, ...COMPANY_SAMPLE },
  );
  return rows.map((row) => row.ids);
}
