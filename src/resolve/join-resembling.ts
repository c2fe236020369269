// The last step of clustering, in which the pair model's word counts, and the guards against chains of weak links.
import { compareText, sumOf } from '../collections.js';
import type { Judge, RecordPair } from './judge.js';
import type { Partition } from './partition.js';
import type { Resemblance, SourcedRecord } from './types.js';

/** The model adds nothing to a product of this many records. That bounds the work when one of them changes. */
const MAX_RECORDS = 1000;
const LEAST_MEAN_SCORE = 0.5;
/** A match must be this many times as likely, in odds, as one that contradicts it. */
const LEAST_LEAD = 2;

const oddsOf = (score: number): number => score / Math.max(1 - score, Number.EPSILON);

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
  const tiesOf = Map.groupBy([...sorted, ...reversed], ({ from }) => from);
  const record = (id: string): R => records.get(id) as R;

  const mayJoin = (from: string, to: string): boolean =>
    !partition.conflict({ from, to }) && !partition.witnessesAround(from).areListedApart(partition.witnessesAround(to));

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
    const right = partition.witnessesAround(to).records;
    const pairs = partition.witnessesAround(from).records.flatMap((a) => right.map((b): RecordPair => [a, b]));
    if (pairs.every(([a, b]) => a.id === from && b.id === to)) return true;
    const judgements = await judge.judge(pairs);
    const [ofFrom, ofTo] = [record(from).language, record(to).language];
    const comparable = judgements.filter((_, i) =>
      pairs[i]?.every(({ language }) => !language || language === ofFrom || language === ofTo),
    );
    const total = sumOf(comparable, ({ score }) => score);
    return !judgements.some(({ veto }) => veto) && total >= LEAST_MEAN_SCORE * comparable.length;
  }

  for (const { from, to, score, merge } of sorted) {
    if (!merge || partition.areTogether({ from, to })) continue;
    if (partition.sizeAround(from) + partition.sizeAround(to) > MAX_RECORDS) continue;
    if (!mayJoin(from, to) || (await hasRival(from, to, score)) || (await hasRival(to, from, score))) continue;
    if (await holdTogether(from, to)) partition.join({ from, to, by: 'model', score });
  }
}
