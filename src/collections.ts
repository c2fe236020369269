/** The first item for each key. */
export function uniqueBy<T>(items: T[], keyOf: (item: T) => unknown): T[] {
  if (items.length < 2) return items;
  const seen = new Set<unknown>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}

/** Computes once for each key, and keeps every answer for as long as the function lives. */
export function memoized<K, V>(compute: (key: K) => V): (key: K) => V {
  const answers = new Map<K, V>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known as V;
    const answer = compute(key);
    answers.set(key, answer);
    return answer;
  };
}

const MAX_REMEMBERED_CHARACTERS = 2 ** 20;

/** The same for texts that recur from page to page, such as a menu's addresses. It starts afresh when it is full. */
export function remembering<V>(compute: (text: string) => V): (text: string) => V {
  const answers = new Map<string, V>();
  let characters = 0;
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined || answers.has(text)) return known as V;
    characters += text.length;
    if (characters > MAX_REMEMBERED_CHARACTERS) {
      answers.clear();
      characters = text.length;
    }
    // A part cut from a page's text would keep all of that in memory, and a part of a joined copy does not.
    const copy = ` ${text}`.slice(1);
    const answer = compute(copy);
    answers.set(copy, answer);
    return answer;
  };
}

/** Orders by code unit, which is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function countIn<K>(counts: Map<K, number>, key: K): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** The keys from the most counted to the least; equals by their text. */
export function mostCountedFirst(counts: Map<string, number>): string[] {
  return [...counts].sort(([a, x], [b, y]) => y - x || compareText(a, b)).map(([key]) => key);
}

/** The value that occurs most often; of equals, the first. Missing values do not vote. */
export function commonest<T>(values: Iterable<T | null | undefined>): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) if (value != null) countIn(counts, value);
  let best: [T, number] | undefined;
  for (const entry of counts) if (!best || entry[1] > best[1]) best = entry;
  return best?.[0];
}

export function* batchesOf<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

export function shareOf<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function sumOf<T>(items: readonly T[], amountOf: (item: T, index: number) => number): number {
  return items.reduce((sum, item, index) => sum + amountOf(item, index), 0);
}

export function withoutUndefined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}
