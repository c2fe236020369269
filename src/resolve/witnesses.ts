import { compareText, uniqueBy } from '../collections.js';
import { areCopies } from './same-source.js';
import type { SourcedRecord } from './types.js';

const MOST_WITNESSES = 4;

/**
 * Rows say little, and what is gone may be out of date, so they speak only where nothing else can.
 * The longest names hold the most that another could contradict.
 */
function chosen(records: SourcedRecord[]): SourcedRecord[] {
  const best = records.filter(({ isRow, isGone }) => !isRow && !isGone);
  const sorted = (best.length > 0 ? best : records).toSorted(
    (a, b) => b.name.length - a.name.length || compareText(a.id, b.id),
  );
  return uniqueBy(sorted, ({ name }) => name).slice(0, MOST_WITNESSES);
}

/** The few records that speak for a cluster, and for each of its sources, so that a large one costs no more to judge. */
export class Witnesses {
  records: SourcedRecord[];
  readonly #bySource = new Map<string | undefined, SourcedRecord[]>();

  constructor(members: SourcedRecord[]) {
    this.records = chosen(members);
    const listed = members.filter(({ source, isGone }) => source && !isGone);
    for (const [source, own] of Map.groupBy(listed, (record) => record.source)) this.#bySource.set(source, chosen(own));
  }

  add(other: Witnesses): void {
    this.records = chosen([...this.records, ...other.records]);
    for (const [source, own] of other.#bySource) {
      this.#bySource.set(source, chosen([...(this.#bySource.get(source) ?? []), ...own]));
    }
  }

  /** Whether both clusters hold a listing of one source, and those are not copies. */
  areListedApart(other: Witnesses): boolean {
    if (other.#bySource.size < this.#bySource.size) return other.areListedApart(this);
    return [...this.#bySource].some(([source, own]) => {
      const others = other.#bySource.get(source);
      return others && !own.some((a) => others.some((b) => areCopies(a, b)));
    });
  }
}
