import { batchesOf, uniqueBy } from '../collections.js';
import { ensureSellers } from '../graph/companies.js';
import { recordOrigins } from '../graph/exporting.js';
import type { Graph } from '../graph/graph.js';
import { writeRecords } from '../graph/records.js';
import { kindOf } from '../ids.js';
import { BATCH_SIZE, Resolver } from '../resolve/resolver.js';
import type { OfferRecord } from './offer-records.js';

/**
 * An export gives a record's own id to an offer that has no other. Back in the same graph, such an offer updates that
 * record if it was imported, and is left out if it was crawled.
 */
export async function withoutCrawled(graph: Graph, records: OfferRecord[]): Promise<OfferRecord[]> {
  const kept: OfferRecord[] = [];
  for (const batch of batchesOf(records, BATCH_SIZE)) {
    const ids = batch.flatMap(({ content: { offerId = '' } }) => (kindOf(offerId) === 'record' ? offerId : []));
    const origins = ids.length > 0 ? await recordOrigins(graph.read, ids) : undefined;
    for (const record of batch) {
      const { offerId: id = '' } = record.content;
      const origin = origins?.get(id);
      if (origin !== 'crawled') kept.push(origin ? { ...record, id } : record);
    }
  }
  return kept;
}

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
