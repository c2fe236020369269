/** A weighted set of texts, in four bytes each: their hashes in order, with each weight in the lowest bits. */
export type Bag = Int32Array;

const WEIGHT_BITS = 0b1111;

/** The weight is from 0 to 1, and must be the same wherever the hash is. */
export function entryOf(hash: number, weight = 1): number {
  return (hash & ~WEIGHT_BITS) | Math.round(weight * WEIGHT_BITS);
}

export function bagOf(entries: number[]): Bag {
  const sorted = new Int32Array(entries).sort();
  let size = 0;
  for (const entry of sorted) if (size === 0 || entry !== sorted[size - 1]) sorted[size++] = entry;
  return sorted.subarray(0, size);
}

/** The share of each bag's squared weights that the other has too, or nothing if one is empty. */
export function overlapOf(a: Bag, b: Bag): [number, number] | undefined {
  if (a.length === 0 || b.length === 0) return undefined;
  let [shared, inA, inB, at] = [0, 0, 0, 0];
  for (const entry of b) inB += (entry & WEIGHT_BITS) ** 2;
  for (const entry of a) {
    const weight = (entry & WEIGHT_BITS) ** 2;
    inA += weight;
    while (at < b.length - 1 && (b[at] as number) < entry) at++;
    if (b[at] === entry) shared += weight;
  }
  return [shared / (inA || 1), shared / (inB || 1)];
}
