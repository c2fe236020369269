import { batchesOf, compareText } from '../collections.js';
import { Blocks, blocksOf } from './blocking.js';
import { clusterRecords } from './cluster.js';
import { Judge, type RecordPair } from './judge.js';
import type { Resemblance, SourcedRecord } from './types.js';

/** Few enough that the judge still has their profiles. */
const RECORDS_AT_ONCE = 50;

/** Clusters records in memory, as the resolver does in the graph. Their order does not matter. */
export async function dedupeRecords<R extends SourcedRecord>(records: R[]): Promise<R[][]> {
  const judge = new Judge();
  const blocks = new Blocks();
  const byId = new Map(records.map((record) => [record.id, record]));
  // By name, so that the latest holders of a common key are also the likeliest.
  const sorted = records.toSorted((a, b) => compareText(a.name, b.name) || compareText(a.id, b.id));
  const resemblances: Resemblance[] = [];
  for (const batch of batchesOf(sorted, RECORDS_AT_ONCE)) {
    const pairs = batch.flatMap((record) =>
      blocks
        .add(record.id, blocksOf(judge.profileOf(record), record.domain))
        .map((id): RecordPair => [record, byId.get(id) as R]),
    );
    resemblances.push(...(await judge.resemblances(pairs)));
  }
  const { clusters } = await clusterRecords(records, { resemblances }, judge);
  return clusters.map((cluster) => cluster.records);
}
