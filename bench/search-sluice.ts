// Sluice for the search bench: `sluice serve` in a process of its own, on a Neo4j that holds the generated products.
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { withDatabase } from '../src/database/with-database.js';
import { publishChanges } from '../src/graph/changes.js';
import { ensureSellers } from '../src/graph/companies.js';
import type { Graph } from '../src/graph/graph.js';
import { idsOf } from '../src/ids.js';
import { BATCH_SIZE } from '../src/resolve/resolver.js';
import { SNAPSHOT_NAME } from '../src/search/snapshot.js';
import type { Facet } from '../src/search/types.js';
import { readSettings } from '../src/settings.js';
import { post, type Server, startSluice } from './servers.js';
import { generatedBatches, SELLERS } from './search-products.js';
import { type Answer, FACETS, HITS, type Question, VALUES } from './search-questions.js';

const QUERY = `query ($text: String, $filters: [FilterInput!]) {
  search(
    query: $text, filters: $filters, currency: "EUR", sort: {key: "price"}, first: ${HITS},
    facets: [${FACETS.map((key) => `{key: "${key}", first: ${key === 'price' ? 0 : VALUES}}`).join()}]
  ) {
    totalCount
    edges { node { name ... on Product { price { amount } } } }
    facets { values { value count } range { min max buckets { min count } } }
  }
}`;

interface Found {
  totalCount: number;
  edges: { node: { price: { amount: number } } }[];
  facets: Facet[];
}

/** Only what search reads, without the records from which an import would merge it. */
async function writeProducts(graph: Graph, count: number): Promise<void> {
  await ensureSellers(graph, SELLERS);
  const written = new Set<string>();
  for (const products of generatedBatches(count, BATCH_SIZE)) {
    const fresh = products
      .flatMap(({ attributes }) => attributes)
      .filter(({ id }) => written.size < written.add(id).size);
    const rows = products.map(({ attributes, offers, ...fields }) => ({
      properties: { ...fields, offers: JSON.stringify(offers) },
      attributeIds: idsOf(attributes),
    }));
    await graph.transaction(async (run) => {
      await run('UNWIND $fresh AS row CREATE (attribute:Attribute) SET attribute = row', { fresh });
      await run(
        `UNWIND $rows AS row
         CREATE (product:Product) SET product = row.properties, product.firstSeen = datetime()
         WITH product, row UNWIND range(0, size(row.attributeIds) - 1) AS position
         MATCH (attribute:Attribute {id: row.attributeIds[position]})
         CREATE (product)-[:HAS_ATTRIBUTE {position: position}]->(attribute)`,
        { rows },
      );
      await publishChanges(run, { productIds: idsOf(products) });
    });
  }
}

function withGraphIn(folder: string, work: (graph: Graph) => Promise<void>): Promise<void> {
  return withDatabase(readSettings({ SLUICE_DATA_DIR: folder, XDG_CACHE_HOME: process.env.XDG_CACHE_HOME }), work);
}

/** Stamps products as changed, in a batch every tenth of a second. The index reads them again, and answers stay the same. */
export function changeProducts(folder: string, perSecond: number, seconds: number): Promise<void> {
  return withGraphIn(folder, async (graph) => {
    for (const products of generatedBatches(perSecond * seconds, perSecond / 10)) {
      await Promise.all([sleep(100), graph.transaction((run) => publishChanges(run, { productIds: idsOf(products) }))]);
    }
  });
}

export class Sluice {
  private constructor(private readonly server: Server) {}

  /** Does nothing if an earlier run has filled the folder. */
  static async load(folder: string, count: number): Promise<void> {
    const mark = join(folder, 'loaded');
    if (existsSync(mark)) return;
    await rm(folder, { recursive: true, force: true });
    await withGraphIn(folder, (graph) => writeProducts(graph, count));
    await writeFile(mark, '');
  }

  static hasSnapshot(folder: string): boolean {
    return existsSync(join(folder, SNAPSHOT_NAME));
  }

  /** Starts its Neo4j too. */
  static async start(folder: string): Promise<Sluice> {
    return new Sluice(await startSluice(folder));
  }

  stop(): Promise<void> {
    return this.server.stop();
  }

  /** The most that the API process has held in memory, as Linux tells it. */
  async peakMegabytes(): Promise<number> {
    return Number(/VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${this.server.pid}/status`, 'utf8'))?.[1]) / 1024;
  }

  async ask({ text, filters: chosen, min, max }: Question): Promise<{ answer: Answer; edges: number[] }> {
    const filters = [...chosen.map(({ key, value }) => ({ key, values: [value] })), { key: 'price', min, max }];
    const body = JSON.stringify({ query: QUERY, variables: { text, filters } });
    const { totalCount, edges, facets } = (await post<{ data: { search: Found } }>(this.server, '/graphql', body)).data
      .search;
    const range = facets.at(-1)?.range;
    const counts = facets.map((facet) =>
      (facet.range?.buckets ?? facet.values.slice(0, VALUES).filter(({ count }) => count > 0)).map(
        ({ count }) => count,
      ),
    );
    const prices = edges.map(({ node }) => node.price.amount);
    return {
      answer: { total: totalCount, prices, counts, span: [range?.min, range?.max] },
      edges: range?.buckets.map((bucket) => bucket.min) ?? [],
    };
  }
}
