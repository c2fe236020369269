import { uniqueBy } from '../../collections.js';
import { hashOf } from '../../hash.js';
import { rarityOf } from './rarity.js';
import type { Token } from './tokens.js';
import { VOCABULARY } from './vocabulary.js';

const MOST_TERMS = 32;
/** A name says at least this much before a dash or a comma starts its remarks. */
const SHORTEST_CORE = 3;
const BREAK = /[-–,|(]/;

/** A token of a name, where it first stands. */
export interface Term extends Token {
  hash: number;
  rarity: number;
  /** Where it starts in the name's letters. */
  start: number;
  /** It names the thing itself: no break, `for` or `with` comes before it. */
  isCore: boolean;
}

export function termsOf(tokens: Token[]): Term[] {
  let [end, isCore] = [0, true];
  const terms = tokens.map(({ text, written, kind, amount, gap }, place): Term => {
    const breaks = place >= SHORTEST_CORE && gap.length > 1 && BREAK.test(gap);
    if (breaks || VOCABULARY.relations.has(written)) isCore = false;
    const start = end;
    end += written.length;
    return { text, written, kind, amount, gap, hash: hashOf(text) | 0, rarity: rarityOf(text), start, isCore };
  });
  return uniqueBy(terms, ({ text }) => text).slice(0, MOST_TERMS);
}
