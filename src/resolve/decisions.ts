// People's corrections. Each is stored and acted on in one transaction, in turn with the resolvers.
import { notFound, UsageError } from '../errors.js';
import { keepRecordsApart, keepRecordsTogether, membersOf } from '../graph/decisions.js';
import type { Graph, Run } from '../graph/graph.js';
import type { Product } from '../graph/projections.js';
import { nodesById } from '../graph/reads.js';
import { lockResolver } from '../graph/resolution.js';
import { idsOf } from '../ids.js';
import { Resolution } from './resolution.js';

/** The products are read under the lock, since a resolver may have merged them a moment ago. */
function decide<T>(graph: Graph, ids: string[], work: (run: Run, products: Product[]) => Promise<T>): Promise<T> {
  return graph.transaction(async (run) => {
    await lockResolver(run);
    const products = await nodesById(run, 'product', ids);
    const missing = products.indexOf(undefined);
    if (missing >= 0) throw notFound('product', ids[missing] as string);
    return work(run, products as Product[]);
  });
}

async function productIdsOf(run: Run, recordIds: string[]): Promise<string[]> {
  const records = await nodesById(run, 'record', recordIds);
  return [...new Set(records.flatMap((record) => record?.productId ?? []))];
}

export async function mergeProducts(graph: Graph, ids: string[]): Promise<void> {
  if (new Set(ids).size < 2) throw new UsageError('Give the ids of at least two products.');
  await decide(graph, ids, async (run, products) => {
    const domains = [...new Set(products.map(({ domain }) => domain))];
    if (domains.length > 1) throw new UsageError(`These products are of different domains: ${domains.join(', ')}.`);
    const recordIds = idsOf(await membersOf(run, idsOf(products)));
    await keepRecordsTogether(run, recordIds);
    await new Resolution(run).reconsider(recordIds);
  });
}

/** Gives the ids of what is left, which may fall into several products, and last that of the new one. */
export function splitProduct(graph: Graph, id: string, recordIds: string[]): Promise<string[]> {
  const leaving = [...new Set(recordIds)];
  return decide(graph, [id], async (run, products) => {
    const members = await membersOf(run, idsOf(products));
    const memberIds = new Set(idsOf(members));
    const stranger = leaving.find((recordId) => !memberIds.has(recordId));
    if (stranger !== undefined) throw new UsageError(`"${stranger}" is not a record of this product.`);
    const staying = members.filter((member) => !leaving.includes(member.id));
    if (leaving.length === 0 || staying.length === 0) {
      throw new UsageError("Give at least one of the product's records, and leave at least one.");
    }
    await keepRecordsTogether(run, leaving);
    // An earlier merge still holds for the rest, also where it ran through a record that leaves.
    await keepRecordsTogether(run, idsOf(staying.filter(({ isKept }) => isKept)));
    await keepRecordsApart(run, leaving, idsOf(staying));
    await new Resolution(run).reconsider([...memberIds], leaving);
    return productIdsOf(run, [...idsOf(staying), ...leaving]);
  });
}

export function keepApart(graph: Graph, a: string, b: string): Promise<void> {
  return decide(graph, [a, b], async (run, products) => {
    const [left, right] = idsOf(products) as [string, string];
    if (left === right) throw new UsageError('These are one product. Use splitProduct to part its records.');
    const [leftIds, rightIds] = [idsOf(await membersOf(run, [left])), idsOf(await membersOf(run, [right]))];
    await keepRecordsApart(run, leftIds, rightIds);
    await new Resolution(run).reconsider([...leftIds, ...rightIds]);
  });
}
