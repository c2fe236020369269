import { z } from 'zod';
import { compareText } from '../collections.js';
import { readCursor } from './cursors.js';
import { indexesBetween, leadersOf, leastOf } from './leaders.js';
import type { Selection } from './selection.js';
import { cheapestHits, type SortValue, sortNumberOf, sortValuesOf } from './sort-values.js';
import type { SearchRequest } from './types.js';

/** A hit's place in the order. It is its own cursor, so paging skips and repeats nothing when others come and go. */
export type Position = [value: SortValue, name: string, id: string];

const position = z.tuple([z.union([z.number(), z.string(), z.null()]), z.string(), z.string()]);

/** Hits that lack the value come last, in either direction. */
function comparing(direction: number): (a: Position, b: Position) => number {
  return (a, b) => {
    if (a[0] === b[0]) return compareText(a[1], b[1]) || compareText(a[2], b[2]);
    if (a[0] === null || b[0] === null) return a[0] === null ? 1 : -1;
    return a[0] < b[0] ? -direction : direction;
  };
}

const rankOf = (number: number, direction: number): number => (Number.isNaN(number) ? Infinity : direction * number);

function turnIntoRanks(numbers: Float64Array, direction: number): void {
  for (let at = 0; at < numbers.length; at += 1) numbers[at] = rankOf(numbers[at]!, direction);
}

/** One page of the hits. Their ranks, plain numbers, rule out nearly all; only the rest are compared in full. */
export function pageOf(
  selection: Selection,
  key: string,
  { sort, first, after, offset }: SearchRequest,
): { positions: Position[]; hasNextPage: boolean } {
  const { ids, sortNames, nameLeads, rowsById } = selection.collection;
  const isByScore = key === 'relevance' && selection.match !== undefined;
  const direction = (key === 'relevance' ? isByScore : sort?.descending) ? -1 : 1;
  const compare = comparing(direction);
  const start = offset ?? 0;
  const isCheapestFirst = key === 'price' && direction === 1 && !after;
  const shortcut = isCheapestFirst ? cheapestHits(selection, start + first + 1) : undefined;
  const { rows, numbers: ranks, textAt } = shortcut ?? sortValuesOf(key, selection);
  turnIntoRanks(ranks, direction);
  const valueAt = textAt ?? ((at: number): SortValue => (ranks[at] === Infinity ? null : direction * ranks[at]!));
  const positionAt = (at: number): Position => [valueAt(at), sortNames[rows[at]!]!, ids[rows[at]!]!];

  if (after) {
    let last: Position = readCursor(after, position);
    // Scores drift as words grow more or less rare, so the cursor moves with its hit.
    const index = isByScore ? rows.indexOf(rowsById.get(last[2]) ?? -1) : -1;
    if (index >= 0) last = positionAt(index);
    const rank = rankOf(sortNumberOf(last[0]), direction);
    for (let at = 0; at < ranks.length; at += 1) {
      if (ranks[at]! < rank || (ranks[at] === rank && compare(positionAt(at), last) <= 0)) ranks[at] = Number.NaN;
    }
  }

  const least = leastOf(ranks, start + first + 1);
  const onPage = least.subarray(start, start + first);
  const hasNextPage = least.length > start + first;
  if (onPage.length === 0) return { positions: [], hasNextPage };
  const skipped = start - least.indexOf(onPage[0]!);
  let contenders = indexesBetween(ranks, onPage[0]!, onPage.at(-1)!);
  if (!textAt) {
    // Thousands may share the page's last value. How their names begin rules out most of those.
    const [last, leadAt] = [onPage.at(-1), (at: number): number => nameLeads[rows[at]!]!];
    const leads = new Float64Array(contenders.map((at) => (ranks[at] === last ? leadAt(at) : Number.NaN)));
    const worst = leastOf(leads, skipped + first).at(-1)!;
    contenders = contenders.filter((_, index) => !(leads[index]! > worst));
  }
  return { positions: leadersOf(contenders, positionAt, skipped + first, compare).slice(skipped), hasNextPage };
}
