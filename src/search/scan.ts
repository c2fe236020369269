// A search that keeps no index: it makes a small one of each batch of products, and asks that.

import { mostCountedFirst } from '../collections.js';
import { attributeKeysInUse, productBatches } from '../graph/exporting.js';
import type { Run } from '../graph/graph.js';
import type { Product } from '../graph/projections.js';
import { companiesById } from '../graph/reads.js';
import { Catalogue } from './catalogue.js';
import { resolveKey } from './keys.js';
import { Selection } from './selection.js';
import type { Filter, SearchRequest } from './types.js';

export type Criteria = Pick<SearchRequest, 'query' | 'domain' | 'filters' | 'currency'>;

interface Batch {
  products: Product[];
  catalogue: Catalogue;
}

const BATCH_SIZE = 500;

async function withResolvedKeys(run: Run, filters: readonly Filter[]): Promise<Filter[]> {
  const catalogue = new Catalogue();
  for (const key of await attributeKeysInUse(run)) catalogue.attributeKeys.set(key, { label: key, products: 1 });
  return filters.map((filter) => ({ ...filter, key: resolveKey(filter.key, 'PRODUCT', catalogue) }));
}

async function* indexedBatches(run: Run, batchSize: number): AsyncGenerator<Batch> {
  for await (const products of productBatches(run, batchSize)) {
    const sellerIds = products.flatMap(({ offers }) => offers.map(({ companyId }) => companyId));
    const catalogue = new Catalogue();
    catalogue.apply({ products, companies: await companiesById(run, sellerIds) });
    yield { products, catalogue };
  }
}

/** Bounds are in the commonest unit of all results, which no one batch can tell. So that takes a pass of its own. */
async function unitsOfBounds(
  batches: AsyncIterable<Batch>,
  request: SearchRequest,
  filters: Filter[],
): Promise<Map<string, string | undefined>> {
  const bounded = filters.filter(({ min, max }) => min != null || max != null);
  const uses = new Map(bounded.map(({ key }) => [key, new Map<string, number>()]));
  if (uses.size === 0) return new Map();
  for await (const { catalogue } of batches) {
    const selection = new Selection(catalogue, request, filters, new Map());
    for (const [key, counts] of uses) selection.countUnits(key, counts);
  }
  const chooser = new Selection(new Catalogue(), request, filters);
  return new Map([...uses].map(([key, counts]) => [key, chooser.firstFittingUnit(key, mostCountedFirst(counts))]));
}

/** What `search` would find, by id, in memory that does not grow with the graph. A bad filter rejects before any batch. */
export async function scanProducts(
  run: Run,
  criteria: Criteria,
  batchSize: number = BATCH_SIZE,
): Promise<AsyncIterable<Product[]>> {
  if (!criteria.query && !criteria.domain && !criteria.filters?.length) return onOffer(productBatches(run, batchSize));
  const request: SearchRequest = { ...criteria, type: 'PRODUCT', first: 0 };
  const filters = await withResolvedKeys(run, criteria.filters ?? []);
  const units = await unitsOfBounds(indexedBatches(run, batchSize), request, filters);
  return hitsIn(indexedBatches(run, batchSize), (catalogue) => new Selection(catalogue, request, filters, units));
}

async function* onOffer(batches: AsyncIterable<Product[]>): AsyncGenerator<Product[]> {
  for await (const products of batches) yield products.filter(({ offers }) => offers.length > 0);
}

async function* hitsIn(
  batches: AsyncIterable<Batch>,
  select: (catalogue: Catalogue) => Selection,
): AsyncGenerator<Product[]> {
  for await (const { products, catalogue } of batches) {
    const { collection, hits } = select(catalogue);
    const ids = new Set(Array.from(hits.entities.rows, (row) => collection.ids[row]));
    yield products.filter(({ id }) => ids.has(id));
  }
}
