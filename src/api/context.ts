import DataLoader from 'dataloader';
import { notFound, SluiceError } from '../errors.js';
import type { Graph } from '../graph/graph.js';
import type { ProductRecord } from '../graph/projections.js';
import { type Nodes, nodesById, recordsOfProducts } from '../graph/reads.js';
import { similarProductIds } from '../graph/similar.js';
import type { Follower } from '../search/follower.js';

/** Lists inside lists multiply. One request may return this many products and records in all. */
const MAX_ROWS = 50_000;

/** What one request's resolvers share. Loads are batched, so that queries to Neo4j grow with depth and not with rows. */
export interface Context {
  graph: Graph;
  follower: Follower;
  mayMutate: boolean;
  find<Kind extends keyof Nodes>(kind: Kind, id: string): Promise<Nodes[Kind] | undefined>;
  get<Kind extends keyof Nodes>(kind: Kind, id: string): Promise<Nodes[Kind]>;
  recordsOf(productId: string, limit: number): Promise<ProductRecord[]>;
  similarTo(productId: string): Promise<string[]>;
  /** Resolves once search holds what the finished crawl stored. */
  indexed(crawlId: string): Promise<unknown>;
  /** After a change to products: forgets what this request has loaded, and resolves once search holds the change. */
  refresh(): Promise<void>;
  spend(rows: number): void;
}

export function createContext(graph: Graph, follower: Follower, mayMutate: boolean): Context {
  const loaders = new Map<string, DataLoader<string, unknown>>();
  let rowsSpent = 0;

  function load<T>(name: string, id: string, loadAll: (ids: readonly string[]) => Promise<T[]>): Promise<T> {
    const loader = loaders.get(name) ?? new DataLoader<string, unknown>(loadAll);
    loaders.set(name, loader);
    return loader.load(id) as Promise<T>;
  }

  const context: Context = {
    graph,
    follower,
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
    similarTo: (productId) => load('similar', productId, (ids) => similarProductIds(graph.read, ids)),
    indexed: (crawlId) => load('indexed', crawlId, (ids) => follower.catchUp().then(() => [...ids])),
    refresh() {
      loaders.clear();
      return follower.catchUp();
    },
    spend(rows) {
      rowsSpent += rows;
      if (rowsSpent <= MAX_ROWS) return;
      throw new SluiceError('TOO_COSTLY', `The query asks for more than ${MAX_ROWS} rows. Use smaller pages.`);
    },
  };
  return context;
}
