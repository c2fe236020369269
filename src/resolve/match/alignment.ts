import { isRounding, isSameAmount } from './amounts.js';
import { entryOf } from './bag.js';
import type { Profile } from './profile.js';
import { isSimilarWord } from './spelling.js';
import type { Term } from './terms.js';

/** How a term of one name is found in the other record, from best to worst. */
export const Found = { same: 0, respaced: 1, inDetails: 2, similar: 3, insideWord: 4, missing: 5 } as const;
export type Found = (typeof Found)[keyof typeof Found];

/** Shorter texts stand inside other words by chance. */
const SHORTEST_INSIDE = 4;

/** A term, and what became of it in one pair. */
export interface Aligned {
  term: Term;
  place: number;
  found: Found;
  /** The same term in the other name. */
  twin?: Aligned;
}

function improve(aligned: Aligned, found: Found): void {
  if (found < aligned.found) aligned.found = found;
}

function likeness(a: Term, b: Term): Found {
  if (a.kind === 'word') return b.kind === 'word' && isSimilarWord(a.text, b.text) ? Found.similar : Found.missing;
  if (a.amount && b.amount) {
    if (isSameAmount(a.amount, b.amount)) return Found.same;
    return a.amount.number === b.amount.number ? Found.similar : Found.missing;
  }
  if (a.kind === 'number' && b.kind === 'number')
    return isRounding(Number(a.text), Number(b.text)) ? Found.similar : Found.missing;
  // Some feeds drop the sign of `17"`.
  const [amount, bare] = a.amount ? [a.amount, b] : [b.amount, a];
  return amount && bare.kind === 'number' && Number(bare.text) === amount.number ? Found.respaced : Found.missing;
}

/** Finds `DSCW` in `DSC-W300`, and with it the terms that it covers there. */
function findRespaced({ written }: Term, { letters, starts }: Profile, others: Aligned[]): Found {
  const start = written.length < 2 ? -1 : letters.indexOf(written);
  if (start < 0) return Found.missing;
  const end = start + written.length;
  const isEdge = (at: number): boolean =>
    at === letters.length || starts.includes(at) || /\d[a-z]|[a-z]\d/.test(letters.slice(at - 1, at + 1));
  if (!isEdge(start) || !isEdge(end)) return written.length < SHORTEST_INSIDE ? Found.missing : Found.insideWord;
  for (const other of others) {
    if (other.term.start >= start && other.term.start + other.term.written.length <= end)
      improve(other, Found.respaced);
  }
  return Found.respaced;
}

/** Finds `WD` in `Western Digital`. */
function findInitials({ written, kind }: Term, others: Aligned[]): Found {
  if (kind !== 'word' || written.length < 2 || written.length > 3) return Found.missing;
  const stands = (other: Aligned | undefined, at: number): boolean =>
    !!other && !other.twin && other.term.written[0] === written[at] && other.term.written.length > 2;
  const first = others.findIndex(
    (other, i) => stands(other, 0) && written.split('').every((_, at) => stands(others[i + at], at)),
  );
  if (first < 0) return Found.missing;
  for (const other of others.slice(first, first + written.length)) improve(other, Found.similar);
  return Found.similar;
}

function isInDetails({ hash, rarity, written }: Term, { details, detailLetters }: Profile): boolean {
  return (
    details.includes(entryOf(hash, rarity)) || (written.length >= SHORTEST_INSIDE && detailLetters.includes(written))
  );
}

function findRest(own: Aligned[], others: Aligned[], other: Profile): void {
  for (const aligned of own) {
    if (aligned.twin) continue;
    const { term } = aligned;
    improve(aligned, findRespaced(term, other, others));
    for (const candidate of others)
      if (!candidate.twin || term.amount) improve(aligned, likeness(term, candidate.term));
    if (aligned.found > Found.inDetails && isInDetails(term, other)) aligned.found = Found.inDetails;
    if (aligned.found > Found.similar) improve(aligned, findInitials(term, others));
  }
}

/** Looks for each term of either name in the other record. */
export function alignTerms(a: Profile, b: Profile): [Aligned[], Aligned[]] {
  const unaligned = (term: Term, place: number): Aligned => ({ term, place, found: Found.missing, twin: undefined });
  const [left, right] = [a.terms.map(unaligned), b.terms.map(unaligned)];
  for (const one of left) {
    for (const other of right) {
      if (one.term.hash !== other.term.hash) continue;
      one.found = other.found = Found.same;
      one.twin = other;
      other.twin = one;
    }
  }
  findRest(left, right, b);
  findRest(right, left, a);
  return [left, right];
}
