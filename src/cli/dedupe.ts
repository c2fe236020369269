import { setFlagsFromString } from 'node:v8';
import { dedupeRecords } from '../resolve/dedupe.js';
import type { SourcedRecord } from '../resolve/types.js';
import { type OfferFlags, readOfferFile } from './offer-file.js';

/** All are compared in memory. More than this belong in the graph. */
const MAX_OFFERS = 300_000;

export async function dedupe(file: string, flags: OfferFlags): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=100');
  const records = new Map<string, SourcedRecord>();
  const results = (await readOfferFile(file, flags, MAX_OFFERS)).map((row) => {
    if ('error' in row) return row;
    const { id, seller, content } = row;
    records.set(id, { ...content, id, source: seller?.id });
    return { id: content.offerId ?? null, recordId: id };
  });

  const clusters = await dedupeRecords([...records.values()]);
  const clusterOf = new Map(clusters.flatMap((cluster) => cluster.map(({ id }) => [id, cluster])));
  // Clusters are numbered in the order in which they appear.
  const numbers = new Map<unknown, number>();
  const lines = results.map((result) => {
    if ('error' in result) return result;
    const cluster = clusterOf.get(result.recordId);
    if (!numbers.has(cluster)) numbers.set(cluster, numbers.size + 1);
    return { id: result.id, cluster: numbers.get(cluster) };
  });
  process.stdout.write(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}
