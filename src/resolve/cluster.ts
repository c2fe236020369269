import { compareText } from '../collections.js';
import type { Judge } from './judge.js';
import { joinResembling } from './join-resembling.js';
import { type Cluster, Partition } from './partition.js';
import { withoutCodes } from './placeholders.js';
import { trustIdentifiers } from './trust.js';
import type { Resemblance, SourcedRecord, Tie } from './types.js';

/** What is known of some records, beyond their content. A tie to any other record is passed over. */
export interface Knowledge {
  resemblances: Resemblance[];
  /** People's decisions. */
  keptTogether?: Tie[];
  keptApart?: Tie[];
  /** The ids of identifiers that have too many holders. */
  overused?: ReadonlySet<string>;
}

export interface Clustering<R> {
  /** Their records lack the codes that are placeholders. */
  clusters: Cluster<R>[];
  /** Those codes, by the record's id. */
  placeholders: Map<string, string[]>;
  /** The resemblances between clusters that nothing keeps apart for good. */
  closeCalls: Set<Resemblance>;
}

export function amongst<T extends Tie>(ties: T[], ids: { has(id: string): boolean }): T[] {
  return ties.filter(({ from, to }) => ids.has(from) && ids.has(to));
}

/**
 * Groups records into products, whatever their order: by people's decisions, then by trustworthy identifiers, then by
 * the pair model. What an earlier step has kept apart, no chain of later links can join.
 */
export async function clusterRecords<R extends SourcedRecord>(
  given: R[],
  { resemblances, keptTogether = [], keptApart = [], overused = new Set() }: Knowledge,
  judge: Judge,
): Promise<Clustering<R>> {
  const sorted = given.toSorted((a, b) => compareText(a.id, b.id));
  const { groups, placeholders } = trustIdentifiers(sorted, overused);
  const records = new Map(sorted.map((record) => [record.id, withoutCodes(record, placeholders.get(record.id))]));
  const partition = new Partition([...records.values()], keptApart);

  for (const { from, to } of amongst(keptTogether, records)) partition.join({ from, to, by: 'person', score: 1 });
  for (const { kind, records: holders } of groups) {
    const heads: string[] = [];
    for (const { id: from } of holders) {
      const to = heads.find(
        (head) => partition.areTogether({ from, to: head }) || !partition.conflict({ from, to: head }),
      );
      if (to) partition.join({ from, to, by: kind, score: 1 });
      else heads.push(from);
    }
  }
  const known = amongst(resemblances, records);
  await joinResembling(partition, records, known, judge);

  const closeCalls = new Set(known.filter((tie) => !partition.areTogether(tie) && !partition.conflict(tie)));
  return { clusters: partition.clusters, placeholders, closeCalls };
}
