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
  onProgress: (count: number) => void = () => undefined,
): Promise<void> {
  const resolver = new Resolver(graph);
  for (const batch of batchesOf(records, BATCH_SIZE)) {
    const sellers = batch.flatMap(({ seller }) => seller ?? []);
    await ensureSellers(
      graph,
      uniqueBy(sellers, ({ id }) => id),
    );
    const writes = batch.map(({ id, seller, content }) => ({ id, sellerId: seller?.id, content }));
    await graph.transaction((run) => writeRecords(run, writes));
    await resolver.drain();
    onProgress(batch.length);
  }
}
