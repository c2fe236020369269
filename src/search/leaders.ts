// Finding the first few of many, without sorting them all. Both ways collect what beats the last of the best so far.

const LEAST_ROOM = 64;

/** The first `count` of the items at these indexes, in order. */
export function leadersOf<T>(
  indexes: number[],
  itemAt: (index: number) => T,
  count: number,
  compare: (a: T, b: T) => number,
): T[] {
  let kept: T[] = [];
  let last: T | undefined;
  for (const index of indexes) {
    const item = itemAt(index);
    if (last !== undefined && compare(item, last) >= 0) continue;
    if (kept.push(item) < 2 * count + LEAST_ROOM) continue;
    kept = kept.sort(compare).slice(0, count);
    last = kept.at(-1);
  }
  return kept.sort(compare).slice(0, count);
}

/** The least `count` numbers, in order. NaN is left out. */
export function leastOf(numbers: Float64Array, count: number): Float64Array {
  if (count === 0) return new Float64Array();
  const kept = new Float64Array(Math.min(2 * count + LEAST_ROOM, numbers.length + 1));
  let [length, at] = [0, 0];
  for (; at < numbers.length && length < count; at += 1) if (!Number.isNaN(numbers[at])) kept[length++] = numbers[at]!;
  let last = kept.subarray(0, length).sort()[length - 1] ?? Infinity;
  for (; at < numbers.length; at += 1) {
    if (!(numbers[at]! < last)) continue;
    kept[length++] = numbers[at]!;
    if (length < kept.length) continue;
    last = kept.sort()[count - 1]!;
    length = count;
  }
  return kept.subarray(0, length).sort().subarray(0, count);
}

/** The indexes of the numbers that lie within two bounds. */
export function indexesBetween(numbers: Float64Array, low: number, high: number): number[] {
  const indexes: number[] = [];
  for (let at = 0; at < numbers.length; at += 1) if (numbers[at]! <= high && numbers[at]! >= low) indexes.push(at);
  return indexes;
}
