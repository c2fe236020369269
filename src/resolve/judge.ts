import { batchesOf } from '../collections.js';
import { judgePairs } from './match/judge.js';
import { type Profile, profileOf } from './match/profile.js';
import type { Judgement } from './match/types.js';
import { areCopies, haveOneSource, isSettledByLink } from './same-source.js';
import type { Resemblance, SourcedRecord } from './types.js';

export type RecordPair = readonly [SourcedRecord, SourcedRecord];

/** Below this, two records are plainly different products. */
const LEAST_RESEMBLANCE = 0.4;
const PAIRS_AT_ONCE = 128;
/** A profile is far larger than its record, and quick to make again. */
const MOST_PROFILES = 1000;

/** Asks the pair model about records. */
export class Judge {
  readonly #profiles = new Map<SourcedRecord, Profile>();

  profileOf(record: SourcedRecord): Profile {
    // Without the GTIN: only all its holders together show whether it is a placeholder, so clustering weighs it.
    const profile = this.#profiles.get(record) ?? profileOf({ ...record, gtin: undefined });
    if (this.#profiles.size === MOST_PROFILES) this.#profiles.clear();
    this.#profiles.set(record, profile);
    return profile;
  }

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
