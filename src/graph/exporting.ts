import type { Run } from './graph.js';
import { PRODUCT, type Product, productFrom } from './projections.js';

/** Every product, by id. Each batch is a read of its own, so a slow reader holds no transaction open. */
export async function* productBatches(run: Run, size: number): AsyncGenerator<Product[]> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const rows: { node: object }[] = await run(
      `MATCH (node:Product) WHERE node.id > $after
       WITH node ORDER BY node.id LIMIT $size
       RETURN ${PRODUCT} AS node ORDER BY node.id`,
      { after, size },
    );
    const products = rows.map(({ node }) => productFrom(node));
    yield products;
    after = products[size - 1]?.id;
  }
}

export async function attributeKeysInUse(run: Run): Promise<string[]> {
  const rows = await run<{ key: string }>(
    'MATCH (attribute:Attribute) WHERE (attribute)<-[:HAS_ATTRIBUTE]-() RETURN DISTINCT attribute.key AS key',
  );
  return rows.map(({ key }) => key);
}

/** Of these ids, those that a record has: with whether it was imported. */
export async function recordOrigins(run: Run, ids: string[]): Promise<Map<string, 'imported' | 'crawled'>> {
  const rows = await run<{ id: string; isImported: true | null }>(
    'UNWIND $ids AS id MATCH (record:Record {id: id}) RETURN id, record.isImported AS isImported',
    { ids },
  );
  return new Map(rows.map(({ id, isImported }) => [id, isImported ? 'imported' : 'crawled']));
}
