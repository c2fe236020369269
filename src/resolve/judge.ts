import { batchesOf, memoized } from '../collections.js';
import { judgePairs } from './match/judge.js';
import { type Profile, profileOf } from './match/profile.js';
import type { Judgement } from './match/types.js';
import { areCopies, haveOneSource, isSettledByLink } from './same-source.js';
import type { Resemblance, SourcedRecord } from './types.js';

export type RecordPair = readonly [SourcedRecord, SourcedRecord];

/** Below this, two records are plainly different products. */
const LEAST_RESEMBLANCE = 0.4;
const PAIRS_AT_ONCE = 1000;

/** Asks the pair model about records, and reads each only once. */
export class Judge {
  // Without the GTIN: only all its holders together show whether it is a placeholder, so clustering weighs it.
  readonly profileOf: (record: SourcedRecord) => Profile = memoized((record) =>
    profileOf({ ...record, gtin: undefined }),
  );

  async judge(pairs: RecordPair[]): Promise<Judgement[]> {
    const judgements = await judgePairs(pairs.map(([a, b]) => [this.profileOf(a), this.profileOf(b)]));
    return judgements.map((judgement, i) => {
      const [a, b] = pairs[i] as RecordPair;
      return judgement.merge && haveOneSource(a, b) ? { ...judgement, merge: areCopies(a, b) } : judgement;
    });
  }

  /** Those of the pairs that may be one product. */
  async resemblances(pairs: RecordPair[]): Promise<Resemblance[]> {
    const found: Resemblance[] = [];
    const open = pairs.filter(([a, b]) => !isSettledByLink(a, b));
    for (const batch of batchesOf(open, PAIRS_AT_ONCE)) {
      for (const [i, { score, merge, veto }] of (await this.judge(batch)).entries()) {
        const [from, to] = (batch[i] as RecordPair).map(({ id }) => id).sort() as [string, string];
        if (merge || (!veto && score >= LEAST_RESEMBLANCE)) found.push({ from, to, score, merge });
      }
    }
    return found;
  }
}
