import DataLoader from 'dataloader';
import { SluiceError } from '../errors.js';
import type { Graph } from '../graph/graph.js';
import type { ProductRecord } from '../graph/projections.js';
import { type Nodes, nodesById, recordsOfProducts } from '../graph/reads.js';
import type { Follower } from '../search/follower.js';

/** Lists inside lists multiply. One request may return this many products and records in all. */
const MAX_ROWS = 50_000;
/** A search costs as much as so many rows. */
export const SEARCH_COST = 100;

/** What one request's resolvers share. Loads are batched, so that queries to Neo4j grow with depth and not with rows. */
export class Context {
  readonly #loaders = new Map<string, DataLoader<string, unknown>>();
  #rows = 0;

  constructor(
    readonly graph: Graph,
    readonly follower: Follower,
    readonly mayMutate: boolean,
  ) {}

  find<Kind extends keyof Nodes>(kind: Kind, id: string): Promise<Nodes[Kind] | undefined> {
    return this.#load(kind, id, (ids) => nodesById(this.graph.read, kind, ids));
  }

  async get<Kind extends keyof Nodes>(kind: Kind, id: string): Promise<Nodes[Kind]> {
    const node = await this.find(kind, id);
    if (!node) throw new SluiceError('NOT_FOUND', `There is no ${kind} with the id "${id}".`);
    return node;
  }

  async recordsOf(productId: string, limit: number): Promise<ProductRecord[]> {
    const records = await this.#load(`records ${limit}`, productId, (ids) =>
      recordsOfProducts(this.graph.read, ids, limit),
    );
    this.spend(records.length);
    return records;
  }

  spend(rows: number): void {
    this.#rows += rows;
    if (this.#rows > MAX_ROWS) {
      throw new SluiceError('TOO_COSTLY', `The query asks for more than ${MAX_ROWS} rows. Use smaller pages.`);
    }
  }

  #load<T>(name: string, id: string, loadAll: (ids: readonly string[]) => Promise<T[]>): Promise<T> {
    const loader = this.#loaders.get(name) ?? new DataLoader<string, unknown>(loadAll);
    this.#loaders.set(name, loader);
    return loader.load(id) as Promise<T>;
  }
}
