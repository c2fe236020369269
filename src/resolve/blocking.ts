import { hashOf } from '../hash.js';
import { blockingKeys } from './match/blocking.js';
import type { Profile } from './match/profile.js';

/** A record is compared with the latest holders of each of its keys, and no more. */
export const BLOCK_WINDOW = 10;
const MAX_CANDIDATES = 10;
/** A key weighs one divided by the number of those holders. A candidate needs this much in all. */
const LEAST_WEIGHT = 0.3;

/** As numbers, which Neo4j indexes faster than text. Two keys with one hash cost only a needless comparison. */
export function blocksOf(profile: Profile, domain: string): number[] {
  return [...new Set(blockingKeys(profile).map((key) => hashOf(key, hashOf(domain)) | 0))];
}

/** Finds the few records that are worth comparing with a new one, at a cost that does not grow with their number. */
export class Blocks {
  constructor(private readonly holders = new Map<number, string[]>()) {}

  /** Gives the record's candidates among those added before it. */
  add(id: string, blocks: number[]): string[] {
    const weights = new Map<string, number>();
    for (const block of blocks) {
      const holders = this.holders.get(block) ?? [];
      for (const other of holders) weights.set(other, (weights.get(other) ?? 0) + 1 / holders.length);
      this.holders.set(block, [id, ...holders.slice(0, BLOCK_WINDOW - 1)]);
    }
    return [...weights]
      .filter(([, weight]) => weight >= LEAST_WEIGHT)
      .sort(([, a], [, b]) => b - a)
      .slice(0, MAX_CANDIDATES)
      .map(([other]) => other);
  }
}
