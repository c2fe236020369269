import { uniqueBy } from '../collections.js';
import { idOf, idsOf } from '../ids.js';
import type { Plan, PlannedProduct } from '../resolve/plan.js';
import type { Run } from './graph.js';
import { lookUp } from './look-up.js';

const categoryIdOf = (path: string[]): string | null => (path.length > 0 ? idOf('category', path) : null);

function categoryRows(products: PlannedProduct[]): object[] {
  const paths = products.flatMap(({ view }) => view.category.map((_, depth) => view.category.slice(0, depth + 1)));
  const rows = paths.map((path) => ({ id: categoryIdOf(path), path, parentId: categoryIdOf(path.slice(0, -1)) }));
  return uniqueBy(rows, ({ id }) => id);
}

function productRow({ id, view, brandKey, makerId, placeholders, recordIds, links, digest }: PlannedProduct): object {
  const { attributes, offers, ...fields } = view;
  return {
    id,
    properties: { ...fields, id, brandKey, placeholders, digest, offers: JSON.stringify(offers) },
    attributeIds: attributes.map((attribute) => attribute.id),
    categoryId: categoryIdOf(view.category),
    sellerIds: [...new Set(offers.flatMap(({ companyId }) => companyId ?? []))],
    makerId,
    recordIds,
    // People's decisions are in the graph already.
    links: links.filter(({ by }) => by !== 'person'),
  };
}

/** Cuts products loose from everything, and gives the shared nodes that may now be unused. */
async function detach(run: Run, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const rows = await run<{ id: string }>(
    `UNWIND $ids AS id
     MATCH (product:Product {id: id})
     FOREACH (link IN [(product)<-[:DESCRIBES]-()-[l:SAME_AS]->() WHERE l.by <> 'person' | l] | DELETE link)
     WITH product
     MATCH (product)-[relationship]-(other)
     DELETE relationship
     WITH DISTINCT other WHERE other:Attribute OR other:Category
     RETURN elementId(other) AS id`,
    { ids },
  );
  return rows.map(({ id }) => id);
}

async function writeSharedNodes(run: Run, products: PlannedProduct[]): Promise<void> {
  await run('UNWIND $rows AS row MERGE (attribute:Attribute {id: row.id}) ON CREATE SET attribute = row', {
    rows: uniqueBy(
      products.flatMap(({ view }) => view.attributes),
      ({ id }) => id,
    ),
  });
  await run(
    `UNWIND $rows AS row
     MERGE (category:Category {id: row.id}) ON CREATE SET category.path = row.path, category.name = last(row.path)
     WITH category, row WHERE row.parentId IS NOT NULL
     MERGE (parent:Category {id: row.parentId})
     MERGE (category)-[:PART_OF]->(parent)`,
    { rows: categoryRows(products) },
  );
}

async function writeProducts(run: Run, products: PlannedProduct[]): Promise<void> {
  await run(
    `UNWIND $rows AS row
     MERGE (product:Product {id: row.id})
     WITH row, product, coalesce(product.firstSeen, datetime()) AS firstSeen
     SET product = row.properties, product.firstSeen = firstSeen
     WITH row, product
     CALL (row, product) { UNWIND row.recordIds AS id MATCH (r:Record {id: id}) CREATE (r)-[:DESCRIBES]->(product) }
     CALL (row, product) {
       UNWIND range(0, size(row.attributeIds) - 1) AS position
       MATCH (attribute:Attribute {id: row.attributeIds[position]})
       CREATE (product)-[:HAS_ATTRIBUTE {position: position}]->(attribute)
     }
     CALL (row, product) { MATCH (c:Category {id: row.categoryId}) CREATE (product)-[:IN_CATEGORY]->(c) }
     CALL (row, product) { UNWIND row.sellerIds AS id MATCH (c:Company {id: id}) CREATE (c)-[:OFFERS]->(product) }
     CALL (row, product) { MATCH (c:Company {id: row.makerId}) CREATE (c)-[:MAKES]->(product) }
     CALL (row) {
       UNWIND row.links AS link
       ${lookUp('a:Record', 'link.from')}
       ${lookUp('b:Record', 'link.to')}
       CREATE (a)-[:SAME_AS {by: link.by, score: link.score}]->(b)
     }`,
    { rows: products.map(productRow) },
  );
}

/** Deleting a category can leave its parent unused in turn. */
async function deleteUnused(run: Run, elementIds: string[]): Promise<void> {
  if (elementIds.length === 0) return;
  const parents = await run<{ id: string }>(
    `UNWIND $elementIds AS elementId
     MATCH (unused) WHERE elementId(unused) = elementId AND NOT (unused)<--()
     WITH unused, [(unused)-[:PART_OF]->(parent) | elementId(parent)] AS parentIds
     DETACH DELETE unused
     WITH parentIds UNWIND parentIds AS id
     RETURN DISTINCT id`,
    { elementIds },
  );
  await deleteUnused(
    run,
    parents.map(({ id }) => id),
  );
}

export async function applyPlan(run: Run, { changed, removed }: Plan): Promise<void> {
  const removedIds = idsOf(removed);
  const maybeUnused = await detach(run, [...idsOf(changed.filter(({ isNew }) => !isNew)), ...removedIds]);
  if (removed.length > 0) {
    await run('UNWIND $removedIds AS id MATCH (product:Product {id: id}) DELETE product', { removedIds });
  }
  if (changed.length > 0) {
    await writeSharedNodes(run, changed);
    await writeProducts(run, changed);
  }
  await deleteUnused(run, maybeUnused);
}
