import DataLoader from 'dataloader';
import type { Correction } from '../corrections/types.js';
import { notFound, SluiceError } from '../errors.js';
import { correctionsOf } from '../graph/corrections.js';
import type { Graph } from '../graph/graph.js';
import type { ProductRecord } from '../graph/projections.js';
import { type Nodes, nodesById, recordsOfProducts } from '../graph/reads.js';
import { competitorIds, similarProductIds } from '../graph/similar.js';
import { compareProducts, type ProductComparison } from '../resolve/compare.js';
import type { Follower } from '../search/follower.js';
import type { CrawlProgress } from './crawl-progress.js';
import { MAX_ROWS } from './limits.js';

/** What all requests share. */
interface Services {
  graph: Graph;
  follower: Follower;
  progress: CrawlProgress;
}

/** What one request's resolvers share. Loads are batched, so that queries to Neo4j grow with depth and not with rows. */
export interface Context extends Services {
  mayMutate: boolean;
  find<Kind extends keyof Nodes>(kind: Kind, id: string): Promise<Nodes[Kind] | undefined>;
  get<Kind extends keyof Nodes>(kind: Kind, id: string): Promise<Nodes[Kind]>;
  recordsOf(productId: string, limit: number): Promise<ProductRecord[]>;
  correctionsOf(pageId: string): Promise<Correction[]>;
  similarTo(productId: string): Promise<string[]>;
  competitorsOf(companyId: string): Promise<string[]>;
  /** By the products' current ids. */
  compare(a: string, b: string): Promise<ProductComparison>;
  /** Resolves once search holds what the finished crawl stored. */
  indexed(crawlId: string): Promise<unknown>;
  /** After a change to products: forgets what this request has loaded, and resolves once search holds the change. */
  refresh(): Promise<void>;
  /** Each event of a subscription is an answer of its own. */
  startAfresh: () => void;
  spend(rows: number): void;
}

export function createContext(services: Services, mayMutate: boolean): Context {
  const { graph, follower } = services;
  const loaders = new Map<string, unknown>();
  let rowsSpent = 0;

  function load<Key, T>(name: string, key: Key, loadAll: (keys: readonly Key[]) => Promise<T[]>): Promise<T> {
    const loader =
      (loaders.get(name) as DataLoader<Key, T> | undefined) ?? new DataLoader(loadAll, { cacheKeyFn: String });
    loaders.set(name, loader);
    return loader.load(key);
  }

  const context: Context = {
    ...services,
    mayMutate,
    find: (kind, id) => load(kind, id, (ids) => nodesById(graph.read, kind, ids)),
    async get(kind, id) {
      const node = await context.find(kind, id);
      if (!node) throw notFound(kind, id);
      return node;
    },
    async recordsOf(productId, limit) {
      const records = await load(`records ${limit}`, productId, (ids) => recordsOfProducts(graph.read, ids, limit));
      context.spend(records.length);
      return records;
    },
    correctionsOf: (pageId) =>
      load('corrections', pageId, async (ids) => {
        const byPage = Map.groupBy(await correctionsOf(graph.read, ids), (correction) => correction.pageId);
        return ids.map((id) => byPage.get(id) ?? []);
      }),
    similarTo: (productId) => load('similar', productId, (ids) => similarProductIds(graph.read, ids)),
    competitorsOf: (companyId) => load('competitors', companyId, (ids) => competitorIds(graph.read, ids)),
    async compare(a, b) {
      const pair: [string, string] = [a, b];
      const comparison = await load('compare', pair, (pairs) => compareProducts(graph.read, [...pairs]));
      if (!comparison) throw notFound('product', a);
      return comparison;
    },
    indexed: (crawlId) => load('indexed', crawlId, (ids) => follower.catchUp().then(() => [...ids])),
    refresh() {
      loaders.clear();
      return follower.catchUp();
    },
    startAfresh() {
      loaders.clear();
      rowsSpent = 0;
    },
    spend(rows) {
      rowsSpent += rows;
      if (rowsSpent <= MAX_ROWS) return;
      throw new SluiceError('TOO_COSTLY', `The query asks for more than ${MAX_ROWS} rows. Use smaller pages.`);
    },
  };
  return context;
}
