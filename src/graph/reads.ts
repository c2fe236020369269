import { kindOf } from '../ids.js';
import type { Attribute } from '../resolve/types.js';
import { CRAWL, type Crawl, crawlFrom } from './crawls.js';
import type { Run } from './graph.js';
import { lookUp } from './look-up.js';
import {
  type Category,
  COMPANY,
  type Company,
  PAGE,
  type Page,
  PRODUCT,
  type Product,
  type ProductRecord,
  productFrom,
  productRecordFrom,
  RECORD,
  SITE,
  type Site,
} from './projections.js';
import { withoutNulls } from './properties.js';

export interface Nodes {
  attribute: Attribute;
  category: Category;
  company: Company;
  crawl: Crawl;
  page: Page;
  product: Product;
  record: ProductRecord;
  site: Site;
}

interface Reading<T> {
  label: string;
  projection: string;
  /** A node that lacks this is still being made. */
  isWhole?: string;
  from?: (row: object) => T;
}

const READINGS: { [Kind in keyof Nodes]: Reading<Nodes[Kind]> } = {
  attribute: { label: 'Attribute', projection: 'node {.*}' },
  category: { label: 'Category', projection: 'node {.id, .path}' },
  company: { label: 'Company', projection: COMPANY },
  crawl: { label: 'Crawl', projection: CRAWL, from: crawlFrom },
  page: { label: 'Page', projection: PAGE },
  product: { label: 'Product', projection: PRODUCT, from: productFrom },
  record: { label: 'Record', projection: RECORD, isWhole: '(node)-[:DESCRIBES]->()', from: productRecordFrom },
  site: { label: 'Site', projection: SITE, isWhole: '(node)<-[:OWNS]-()' },
};

export function nodeLabelOf(kind: keyof Nodes): string {
  return READINGS[kind].label;
}

export function nodeKindOf(id: string): keyof Nodes | undefined {
  const kind = kindOf(id);
  return Object.hasOwn(READINGS, kind) ? (kind as keyof Nodes) : undefined;
}

/** In the order of the ids. An id that was merged away gives the node that absorbed it. */
export async function nodesById<Kind extends keyof Nodes>(
  run: Run,
  kind: Kind,
  ids: readonly string[],
): Promise<(Nodes[Kind] | undefined)[]> {
  const { label, projection, isWhole = 'true', from = withoutNulls<Nodes[Kind]> } = READINGS[kind];
  const rows = await run<{ id: string; node: object }>(
    `UNWIND $ids AS id
     OPTIONAL MATCH (former:FormerId {id: id})
     WITH id, coalesce(former.successor, id) AS currentId
     ${lookUp(`node:${label}`, 'currentId')} WHERE ${isWhole}
     RETURN id, ${projection} AS node`,
    { ids },
  );
  const found = new Map(rows.map(({ id, node }) => [id, from(node)]));
  return ids.map((id) => found.get(id));
}

export async function companiesById(run: Run, ids: (string | undefined)[]): Promise<Company[]> {
  const companies = await nodesById(run, 'company', [...new Set(ids.filter((id) => id !== undefined))]);
  return companies.filter((company) => company !== undefined);
}

/** No real product has more. One that does must not slow a query down. */
export const MOST_SORTED_RECORDS = 5000;

/** The first records of each product, current ones before those that are gone, and pages' subjects before rows. */
export async function recordsOfProducts(run: Run, ids: readonly string[], limit: number): Promise<ProductRecord[][]> {
  const rows = await run<{ records: object[] }>(
    `UNWIND $ids AS id
     OPTIONAL MATCH (owner:Product {id: id}) USING INDEX SEEK owner:Product(id)
     RETURN COLLECT {
       MATCH (owner)<-[:DESCRIBES]-(node)
       WITH node LIMIT $mostSorted
       WITH node ORDER BY node.goneAt IS NOT NULL, node.isRow IS NOT NULL, node.url, node.id LIMIT $limit
       RETURN ${RECORD}
     } AS records`,
    { ids, limit, mostSorted: MOST_SORTED_RECORDS },
  );
  return rows.map(({ records }) => records.map(productRecordFrom));
}
