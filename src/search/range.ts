import type { Term } from './documents.js';
import type { FacetRange } from './types.js';

const BUCKETS = 10;

/** The span and histogram of the numbers in one unit. A document counts once in each bucket that it touches. */
export function rangeOf(termsByDocument: Term[][], unit: string | undefined): FacetRange | undefined {
  let [min, max] = [Infinity, -Infinity];
  for (const terms of termsByDocument) {
    for (const { number, upTo, unit: own } of terms) {
      if (number === undefined || own !== unit) continue;
      min = Math.min(min, number);
      max = Math.max(max, upTo ?? number);
    }
  }
  if (min > max) return undefined;

  const size = max > min ? BUCKETS : 1;
  // Rounded, so that an edge is 0.3 and not 0.30000000000000004.
  const inner = Array.from({ length: size - 1 }, (_, index) =>
    Number((min + ((max - min) * (index + 1)) / size).toPrecision(12)),
  );
  const buckets = [min, ...inner].map((low, index) => ({ min: low, max: inner[index] ?? max, count: 0 }));
  const bucketOf = (value: number): number => inner.findLastIndex((edge) => edge <= value) + 1;
  const lastCounted: unknown[] = [];
  for (const terms of termsByDocument) {
    for (const { number, upTo, unit: own } of terms) {
      if (number === undefined || own !== unit) continue;
      for (let index = bucketOf(number), last = bucketOf(upTo ?? number); index <= last; index += 1) {
        const bucket = buckets[index];
        if (bucket && lastCounted[index] !== terms) bucket.count += 1;
        lastCounted[index] = terms;
      }
    }
  }
  return { min, max, unit: unit || undefined, buckets };
}
