import { commonPrefix, commonSuffix, longestPiece } from './spelling.js';
import { lettersOf, type Token } from './tokens.js';

const CODE_LENGTH = { least: 3, most: 30 };
/** `MET-104` is a code, and `cylinder-4` is none. */
const LONGEST_PREFIX = 4;
const JOINING_SIGNS = new Set(['', '-', '.', '_', '#']);

/** Whether it goes on from the token before, as in `DSC-W300` and `MB769G/A`. */
export function isJoined({ gap, written }: Token): boolean {
  return JOINING_SIGNS.has(gap) || (gap === '/' && written.length <= 3);
}

function isCode(run: Token[]): boolean {
  const [first] = run;
  if (!first || run.every(({ kind }) => kind !== 'number' && kind !== 'code')) return false;
  const letters = lettersOf(run);
  if (letters.length < CODE_LENGTH.least || letters.length > CODE_LENGTH.most || !/\d/.test(letters)) return false;
  if (run.some(({ kind, gap }) => kind === 'code' || gap === '')) return true;
  if (run.some(({ amount }) => amount)) return false;
  return /\d{3}/.test(letters) || (first.kind === 'word' && first.written.length <= LONGEST_PREFIX);
}

/** What may be model numbers, without their signs, and the longest first. */
export function codesOf(tokens: Token[]): string[] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (isJoined(token)) runs.at(-1)?.push(token);
    else runs.push([token]);
  }
  return [...new Set(runs.filter(isCode).map(lettersOf))].sort((a, b) => b.length - a.length);
}

/** Two codes, and what is left of each without the start and the end that they share. */
export interface CodeDifference {
  codes: [string, string];
  rests: [string, string];
  prefix: number;
  suffix: number;
  /** The share of the longer that the other has too. */
  likeness: number;
}

function differenceOf(a: string, b: string): CodeDifference {
  const prefix = commonPrefix(a, b);
  const suffix = commonSuffix(a.slice(prefix), b.slice(prefix));
  return {
    codes: [a, b],
    rests: [a.slice(prefix, a.length - suffix), b.slice(prefix, b.length - suffix)],
    prefix,
    suffix,
    likeness: Math.max(prefix + suffix, longestPiece(a, b).length) / Math.max(a.length, b.length),
  };
}

/** Between the codes that only one record has, the most alike first. */
export function differencesOf(left: string[], right: string[]): CodeDifference[] {
  const differences: CodeDifference[] = [];
  for (const a of left)
    for (const b of right) if (!right.includes(a) && !left.includes(b)) differences.push(differenceOf(a, b));
  return differences.sort((x, y) => y.likeness - x.likeness);
}
