import { squash } from '../../values/words.js';
import { rarityOf } from './rarity.js';
import { commonPrefix, commonSuffix, longestPiece } from './spelling.js';
import { lettersOf, type Token } from './tokens.js';

const CODE_LENGTH = { least: 3, most: 30 };
/** `MET-104` is a code, and `cylinder-4` is none. */
const LONGEST_PREFIX = 4;
const CAPITALS = /(?<= )[A-Z][A-Z/-]{3,20}(?![\p{L}\d/-])/gu;
const SHORTEST_LETTER_CODE = 5;
const SET_APART = /(?: [-–] |\()([\w./#-]{3,30})\)?$/;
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
export function codesIn(tokens: Token[]): string[] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (isJoined(token)) runs.at(-1)?.push(token);
    else runs.push([token]);
  }
  return [...new Set(runs.filter(isCode).map(lettersOf))].sort((a, b) => b.length - a.length);
}

/** `LCS-CSH`: capitals with hardly a vowel, in a name that is not all capitals. */
export function letterCodesOf(name: string): string[] {
  if (name === name.toUpperCase()) return [];
  const codes = name.match(CAPITALS)?.map((code) => code.replace(/[/-]/g, '').toLowerCase()) ?? [];
  return codes.filter(
    (code) => code.length >= SHORTEST_LETTER_CODE && /[^aeiouy]{3}/.test(code) && rarityOf(code) === 1,
  );
}

/** The code that a name sets apart at its end, after a dash or in brackets: its own, and not that of a thing it fits. */
export function ownCodeOf(name: string, codes: string[]): string | undefined {
  const ending = squash(SET_APART.exec(name)?.[1] ?? '');
  return codes.find((code) => code === ending && rarityOf(code) === 1);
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
