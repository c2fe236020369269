import { batchesOf, uniqueBy } from '../collections.js';
import { ensureSellers } from '../graph/companies.js';
import type { Graph } from '../graph/graph.js';
import { writeRecords } from '../graph/records.js';
import { BATCH_SIZE, Resolver } from '../resolve/resolver.js';
import type { OfferRecord } from './offer-records.js';

/** Stores the offers, and returns once they are merged. An import that is cut short can simply be run again. */
export async function importRecords(
  graph: Graph,
  records: OfferRecord[],
  onStored: (count: number) => void = () => undefined,
): Promise<void> {
  const sellers = uniqueBy(
    records.flatMap(({ seller }) => seller ?? []),
    ({ id }) => id,
  );
  for (const batch of batchesOf(sellers, BATCH_SIZE)) await ensureSellers(graph, batch);
  const resolver = new Resolver(graph);
  for (const batch of batchesOf(records, BATCH_SIZE)) {
    const writes = batch.map(({ id, seller, content }) => ({ id, sellerId: seller?.id, content }));
    // One batch is merged while the next is stored.
    await Promise.all([resolver.drain(), graph.transaction((run) => writeRecords(run, writes))]);
    onStored(batch.length);
  }
  await resolver.drain();
}
