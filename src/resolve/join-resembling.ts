// The last step of clustering, in which the pair model's word counts, and the guards against chains of weak links.
import { compareText, groupBy, uniqueBy } from '../collections.js';
import type { Judge, RecordPair } from './judge.js';
import type { Partition } from './partition.js';
import { areCopies } from './same-source.js';
import type { Resemblance, SourcedRecord } from './types.js';

/** The model adds nothing to a product of this many records. That bounds the work when one of them changes. */
const MAX_RECORDS = 1000;
/** So many records speak for a cluster. */
const WITNESSES = 4;
const LEAST_MEAN_SCORE = 0.5;
/** A match must be this many times as likely, in odds, as one that contradicts it. */
const LEAST_LEAD = 3;

const oddsOf = (score: number): number => score / Math.max(1 - score, Number.EPSILON);

/** Rows say little, and what is gone may be out of date, so they speak only where nothing else can. */
function speakersOf(records: SourcedRecord[]): SourcedRecord[] {
  const best = records.filter(({ isRow, isGone }) => !isRow && !isGone);
  return best.length > 0 ? best : records;
}

/** The longest names hold the most that another could contradict. */
function witnessesOf(records: SourcedRecord[]): SourcedRecord[] {
  const sorted = speakersOf(records).toSorted((a, b) => b.name.length - a.name.length || compareText(a.id, b.id));
  return uniqueBy(sorted, ({ name }) => name).slice(0, WITNESSES);
}

/** Whether both clusters hold a listing of one source, and those are not copies. */
function listedApart(left: SourcedRecord[], right: SourcedRecord[]): boolean {
  const current = (records: SourcedRecord[]): Map<string | undefined, SourcedRecord[]> =>
    groupBy(
      records.filter(({ source, isGone }) => source && !isGone),
      ({ source }) => source,
    );
  const ofRight = current(right);
  return [...current(left)].some(([source, own]) => {
    const others = witnessesOf(ofRight.get(source) ?? []);
    return others.length > 0 && !witnessesOf(own).some((a) => others.some((b) => areCopies(a, b)));
  });
}

export async function joinResembling<R extends SourcedRecord>(
  partition: Partition<R>,
  records: ReadonlyMap<string, R>,
  resemblances: Resemblance[],
  judge: Judge,
): Promise<void> {
  const sorted = resemblances.toSorted(
    (a, b) => b.score - a.score || compareText(a.from, b.from) || compareText(a.to, b.to),
  );
  const reversed = sorted.map((tie) => ({ ...tie, from: tie.to, to: tie.from }));
  const tiesOf = groupBy([...sorted, ...reversed], ({ from }) => from);
  const record = (id: string): R => records.get(id) as R;

  const mayJoin = (from: string, to: string): boolean =>
    !partition.conflict({ from, to }) && !listedApart(partition.membersWith(from), partition.membersWith(to));

  /** A vague record that fits two different products about equally well belongs to neither. */
  async function hasRival(from: string, to: string, score: number): Promise<boolean> {
    const rivals = (tiesOf.get(from) ?? [])
      .filter((tie) => oddsOf(tie.score) * LEAST_LEAD > oddsOf(score))
      .map((tie) => tie.to)
      .filter((id) => !partition.areTogether({ from: id, to }) && !partition.areTogether({ from: id, to: from }))
      .filter((id) => mayJoin(from, id));
    if (rivals.some((id) => !mayJoin(id, to))) return true;
    return (await judge.judge(rivals.map((id) => [record(id), record(to)]))).some(({ veto }) => veto);
  }

  /** No pair across the two clusters has a veto, and those in one language are alike on average. */
  async function holdTogether(from: string, to: string): Promise<boolean> {
    const right = witnessesOf(partition.membersWith(to));
    const pairs = witnessesOf(partition.membersWith(from)).flatMap((a) => right.map((b): RecordPair => [a, b]));
    if (pairs.every(([a, b]) => a.id === from && b.id === to)) return true;
    const judgements = await judge.judge(pairs);
    const [ofFrom, ofTo] = [record(from).language, record(to).language];
    const comparable = judgements.filter((_, i) =>
      pairs[i]?.every(({ language }) => !language || language === ofFrom || language === ofTo),
    );
    const total = comparable.reduce((sum, { score }) => sum + score, 0);
    return !judgements.some(({ veto }) => veto) && total >= LEAST_MEAN_SCORE * comparable.length;
  }

  for (const { from, to, score, merge } of sorted) {
    if (!merge || partition.areTogether({ from, to })) continue;
    if (partition.membersWith(from).length + partition.membersWith(to).length > MAX_RECORDS) continue;
    if (!mayJoin(from, to) || (await hasRival(from, to, score)) || (await hasRival(to, from, score))) continue;
    if (await holdTogether(from, to)) partition.join({ from, to, by: 'model', score });
  }
}
