import { compareText } from '../collections.js';
import { Blocks, blocksOf } from './blocking.js';
import { clusterRecords } from './cluster.js';
import { Judge, type RecordPair } from './judge.js';
import type { SourcedRecord } from './types.js';

/** Clusters records in memory, as the resolver does in the graph. Their order does not matter. */
export async function dedupeRecords<R extends SourcedRecord>(records: R[]): Promise<R[][]> {
  const judge = new Judge();
  const blocks = new Blocks();
  const byId = new Map(records.map((record) => [record.id, record]));
  // By name, so that the latest holders of a common key are also the likeliest.
  const sorted = records.toSorted((a, b) => compareText(a.name, b.name) || compareText(a.id, b.id));
  const pairs = sorted.flatMap((record) =>
    blocks
      .add(record.id, blocksOf(judge.profileOf(record), record.domain))
      .map((id): RecordPair => [record, byId.get(id) as R]),
  );
  const { clusters } = await clusterRecords(records, { resemblances: await judge.resemblances(pairs) }, judge);
  return clusters.map((cluster) => cluster.records);
}
