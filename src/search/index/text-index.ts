import { memoized } from '../../collections.js';
import type { Entity } from '../types.js';
import { indexedWordsOf, joinedForms, wordsOf } from '../words.js';
import { alone, MAX_WEIGHT, Postings, type Sweep, WEIGHT_BITS } from './postings.js';
import type { RowSet } from './row-set.js';
import type { Rows } from './rows.js';
import { scratchFloats, scratchIntegers } from './scratch.js';
import { Vocabulary } from './vocabulary.js';

const LEAST_LENGTH_FOR_TYPOS = 5;
const LEAST_LENGTH_FOR_TWO_TYPOS = 9;
/** What a match is worth, by its kind. */
const CLOSENESS = { whole: 10, prefix: 5, typo: 4 };
/** BM25's k1 and b. */
const SATURATION = 3;
const LENGTH_EFFECT = 0.6;

/** Usual lengths are fixed, so that an entity's weights do not depend on what was indexed before it. */
const FIELDS: { boost: number; usualLength: number; textOf: (entity: Entity) => string }[] = [
  { boost: 4, usualLength: 7, textOf: ({ name }) => name },
  {
    boost: 3,
    usualLength: 4,
    textOf: (entity) => ('codes' in entity ? [entity.brand, ...entity.codes].join(' ') : ''),
  },
  {
    boost: 1.5,
    usualLength: 15,
    textOf: (entity) =>
      ('codes' in entity
        ? [...entity.category, ...entity.attributes.map(({ value }) => value)]
        : entity.sites.map((url) => new URL(url).host)
      ).join(' '),
  },
  { boost: 1, usualLength: 30, textOf: ({ description = '' }) => description },
];

/** A model number that is one character off is another model. */
function typosAllowed(word: string): number {
  if (/\d/.test(word) || word.length < LEAST_LENGTH_FOR_TYPOS) return 0;
  return word.length < LEAST_LENGTH_FOR_TWO_TYPOS ? 1 : 2;
}

/** The indexed words that one word of a query may mean, each with its closeness. */
type Meanings = Map<number, number>;

export interface TextMatch {
  rows: RowSet;
  scoresOf(rows: Int32Array): Float64Array;
  isMatched: (word: string) => boolean;
}

/** Text search, ranked by BM25F. Every word must match: whole, as a prefix, or with a typo. */
export class TextIndex {
  readonly savedAs = 'TextIndex';
  private readonly vocabulary = new Vocabulary();
  private readonly postings = new Postings();

  add(row: number, entity: Entity): void {
    const frequencies = new Map<number, number>();
    for (const { boost, usualLength, textOf } of FIELDS) {
      const words = indexedWordsOf(textOf(entity));
      const worth = boost / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * words.length) / usualLength);
      for (const word of words) {
        const number = this.vocabulary.add(word);
        frequencies.set(number, (frequencies.get(number) ?? 0) + worth);
      }
    }
    for (const [number, frequency] of frequencies) {
      this.postings.add(number, row, Math.ceil((MAX_WEIGHT * frequency) / (frequency + SATURATION)));
    }
  }

  /** Undefined when the query has no words, and so restricts nothing. */
  search(text: string, { count: rowCount, live }: Rows): TextMatch | undefined {
    const asked: { meanings: Meanings; rows: RowSet }[] = [];
    const rowsWith = memoized((word: string): RowSet => {
      const meanings = this.#meaningsOf(word);
      const rows = this.postings.rowsIn(Array.from(meanings.keys(), alone), rowCount);
      asked.push({ meanings, rows });
      return rows;
    });
    const ofChunks = [...new Set(text.split(/\s+/))].flatMap((chunk) => {
      const [parts, [joined]] = [wordsOf(chunk).map(rowsWith), joinedForms(chunk)];
      if (parts.length === 0) return [];
      const inParts = parts.reduce((all, part) => all.and(part));
      return joined ? inParts.or(rowsWith(joined)) : inParts;
    });
    if (ofChunks.length === 0) return undefined;
    return {
      rows: live.and(...ofChunks),
      scoresOf: (hits) => {
        const [scores, best] = [scratchFloats(hits.length).fill(0), scratchIntegers(rowCount)];
        for (const { meanings, rows } of asked) {
          const rarity = Math.log((live.count() + 1) / (rows.and(live).count() + 0.5));
          for (let at = 0; at < hits.length; at += 1) best[hits[at]!] = 0;
          for (const [number, closeness] of meanings) keepBest(best, this.postings.entriesOf(number), closeness);
          for (let at = 0; at < hits.length; at += 1) scores[at]! += rarity * best[hits[at]!]!;
        }
        return scores;
      },
      isMatched: (word) => asked.some(({ meanings }) => meanings.has(this.vocabulary.numberOf(word))),
    };
  }

  sweep(dead: Int32Array): Sweep {
    return this.postings.sweep(dead);
  }

  #meaningsOf(word: string): Meanings {
    const { vocabulary } = this;
    const meanings: Meanings = new Map();
    for (const number of vocabulary.withinTypos(word, typosAllowed(word))) meanings.set(number, CLOSENESS.typo);
    for (const number of vocabulary.completionsOf(word)) meanings.set(number, CLOSENESS.prefix);
    const whole = vocabulary.numberOf(word);
    return whole ? meanings.set(whole, CLOSENESS.whole) : meanings;
  }
}

function keepBest(best: Int32Array, entries: Int32Array, closeness: number): void {
  for (let at = 0; at < entries.length; at += 1) {
    const row = entries[at]! >>> WEIGHT_BITS;
    best[row] = Math.max(best[row]!, closeness * (entries[at]! & MAX_WEIGHT));
  }
}
