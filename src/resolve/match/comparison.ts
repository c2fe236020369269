import { type Aligned, alignTerms, Found } from './alignment.js';
import { type CodeDifference, differencesOf } from './codes.js';
import type { Profile } from './profile.js';
import { rarityOf } from './rarity.js';
import { commonPrefix, commonSuffix } from './spelling.js';
import type { Term } from './terms.js';

const TELLING_CODE = 5;

/** One record of a pair, as seen from the other. */
export interface Side {
  profile: Profile;
  other: Profile;
  terms: Aligned[];
  /** The terms that the other name has, however they are spaced. */
  shared: Aligned[];
  /** The terms of which the other record has no trace. */
  missing: Aligned[];
  /** Those of them in whose stead the other name has its own: another number, colour or quantity. */
  contradicted: Aligned[];
  sharedCodes: string[];
  missingCodes: string[];
}

/** What two records share, and how they differ. Features, vetoes and reasons are all read from it. */
export interface Comparison {
  /** The name that says less comes first. */
  sides: [Side, Side];
  /** Terms that take each other's place beside a shared one: `Hero 4` and `Hero 5`. */
  swaps: [Aligned, Aligned][];
  codeDifferences: CodeDifference[];
}

export function isShared({ found }: Aligned): boolean {
  return found <= Found.respaced;
}

export function mentions({ letters, detailLetters }: Profile, code: string): boolean {
  return letters.includes(code) || detailLetters.includes(code);
}

export function sharesOwnCode({ profile: { ownCode }, other }: Side): boolean {
  return ownCode !== undefined && other.codes.includes(ownCode);
}

/** Whether they share a code that is no coincidence, unlike `DDR4` or `1080p`. */
export function shareCode({ sides }: Comparison): boolean {
  const isTelling = (code: string): boolean => code.length >= TELLING_CODE && /\d/.test(code) && rarityOf(code) === 1;
  return sides.some((side) => sharesOwnCode(side) || side.sharedCodes.some(isTelling));
}

function contradicts(a: Term, b: Term): boolean {
  if (a.kind !== b.kind || a.kind === 'word') return false;
  if (a.kind === 'number') return a.text.length === b.text.length;
  if (a.kind !== 'code') return a.amount?.measure === b.amount?.measure;
  return 2 * (commonPrefix(a.text, b.text) + commonSuffix(a.text, b.text)) >= Math.min(a.text.length, b.text.length);
}

function sideOf(profile: Profile, other: Profile, terms: Aligned[], others: Aligned[]): Side {
  const missing = terms.filter(({ found }) => found === Found.missing);
  return {
    profile,
    other,
    terms,
    shared: terms.filter(isShared),
    missing,
    contradicted: missing.filter(({ term }) => others.some((one) => !isShared(one) && contradicts(term, one.term))),
    sharedCodes: profile.codes.filter((code) => mentions(other, code)),
    missingCodes: profile.codes.filter((code) => !mentions(other, code)),
  };
}

function swapsOf(left: Aligned[], right: Aligned[]): [Aligned, Aligned][] {
  const swaps: [Aligned, Aligned][] = [];
  for (const { place, twin } of left) {
    if (!twin) continue;
    for (const step of [-1, 1]) {
      const [a, b] = [left[place + step], right[twin.place + step]];
      if (a && b && !isShared(a) && !isShared(b)) swaps.push([a, b]);
    }
  }
  return swaps;
}

export function compare(a: Profile, b: Profile): Comparison {
  if (a.rank > b.rank) return compare(b, a);
  const [left, right] = alignTerms(a, b);
  return {
    sides: [sideOf(a, b, left, right), sideOf(b, a, right, left)],
    swaps: swapsOf(left, right),
    codeDifferences: differencesOf(a.codes, b.codes),
  };
}
