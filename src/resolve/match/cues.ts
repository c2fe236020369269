// Which words are missing, shared or swapped. The model has learned a weight for the cues that it has often met:
// a missing `upgrade` says much, and a missing `wholesale` nothing.
import { type Aligned, Found } from './alignment.js';
import { type Comparison, isShared } from './comparison.js';

export const MOST_CUES = 96;
/** Only a name's first terms are paired up. */
const MOST_PAIRED = 4;

const Kind = { missing: 1, shared: 2, traced: 3, gapAfter: 4, missingAfter: 5, opposed: 6, missingBeside: 7 } as const;

/** In 24 bits, which a float holds exactly. 0 fills the rest of a row. */
function cueOf(kind: number, first: number, second = 0): number {
  const mixed = Math.imul(Math.imul(first + kind, 0x9e3779b1) ^ second, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8 || 1;
}

const firstHashes = (terms: Aligned[]): number[] => terms.slice(0, MOST_PAIRED).map(({ term }) => term.hash);

export function writeCues({ sides }: Comparison, cues: Float32Array): void {
  let at = 0;
  function add(kind: number, first: number, second?: number): void {
    if (at < MOST_CUES) cues[at++] = cueOf(kind, first, second);
  }

  for (const { term } of sides[0].shared) add(Kind.shared, term.hash);
  for (const { terms } of sides) {
    for (const { term, found, place } of terms) {
      if (found <= Found.respaced) continue;
      add(found === Found.missing ? Kind.missing : Kind.traced, term.hash);
      const before = terms[place - 1];
      if (found !== Found.missing || !before || !isShared(before)) continue;
      add(Kind.gapAfter, before.term.hash);
      add(Kind.missingAfter, before.term.hash, term.hash);
    }
  }
  const [left, right] = [firstHashes(sides[0].missing), firstHashes(sides[1].missing)];
  for (const a of left) for (const b of right) add(Kind.opposed, Math.min(a, b), Math.max(a, b));
  for (const shared of firstHashes(sides[0].shared)) {
    for (const missing of [...left, ...right]) add(Kind.missingBeside, shared, missing);
  }
}
