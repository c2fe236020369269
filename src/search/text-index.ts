import MiniSearch, { type Query } from 'minisearch';
import { fold } from '../values/words.js';
import type { Entity, Highlight } from './types.js';

/** Chinese and Japanese have no spaces, so each of their characters is a word. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');
const MAX_CODE_PARTS = 6;
const LEAST_LENGTH_FOR_TYPOS = 5;
const LEAST_LENGTH_FOR_TWO_TYPOS = 9;

const wordsOf = (text: string): string[] => fold(text).match(WORD) ?? [];

/** `KT-X4410B` is also `ktx4410b`, so that it is found however it is hyphenated. Decimals stay apart: 1.5 is not 15. */
function codeForms(chunk: string): string[] {
  const parts = wordsOf(chunk);
  if (!/\d/.test(chunk) || /\d[.,]\d/.test(chunk) || parts.length > MAX_CODE_PARTS) return [];
  return parts.slice(0, -1).map((_, start) => parts.slice(start).join(''));
}

function termsOf(text: string): string[] {
  return [...wordsOf(text), ...text.split(/\s+/).flatMap(codeForms)];
}

/** A model number that is one character off is another model. */
function typosAllowed(term: string): number {
  if (/\d/.test(term) || term.length < LEAST_LENGTH_FOR_TYPOS) return 0;
  return term.length < LEAST_LENGTH_FOR_TWO_TYPOS ? 1 : 2;
}

function fieldOf(entity: Entity, field: string): string | undefined {
  if (field === 'id' || field === 'name' || field === 'description') return entity[field];
  if (!('codes' in entity))
    return field === 'details' ? entity.sites.map((url) => new URL(url).host).join(' ') : undefined;
  if (field === 'codes') return [entity.brand, ...entity.codes].join(' ');
  return [...entity.category, ...entity.attributes.map(({ value }) => value)].join(' ');
}

export interface TextMatch {
  score: number;
  /** The entity's own words that matched. */
  terms: string[];
}

/** Ranked text search. Every word must match: whole, as a prefix, or with a typo. */
export class TextIndex {
  readonly #index = new MiniSearch<Entity>({
    fields: ['name', 'codes', 'details', 'description'],
    extractField: fieldOf,
    tokenize: termsOf,
    processTerm: (term) => term,
    searchOptions: {
      boost: { name: 4, codes: 3, details: 1.5 },
      tokenize: (term) => [term],
      prefix: true,
      fuzzy: typosAllowed,
    },
  });

  add(entity: Entity): void {
    this.#index.add(entity);
  }

  /** Takes the entity as it was added. */
  remove(entity: Entity): void {
    this.#index.remove(entity);
  }

  /** By id. Undefined when the query has no words, and so restricts nothing. */
  search(text: string): Map<string, TextMatch> | undefined {
    const queries = [...new Set(text.split(/\s+/))].flatMap((chunk): Query[] => {
      const words = wordsOf(chunk);
      const inParts: Query = { combineWith: 'AND', queries: words };
      return words.length > 0 ? [{ combineWith: 'OR', queries: [inParts, ...codeForms(chunk).slice(0, 1)] }] : [];
    });
    if (queries.length === 0) return undefined;
    const results = this.#index.search({ combineWith: 'AND', queries });
    return new Map(results.map(({ id, score, terms }) => [id as string, { score, terms }]));
  }
}

export function highlightsOf(entity: Entity, { terms }: TextMatch): Highlight[] {
  const spans = (text: string, pattern: RegExp, forms: (part: string) => string[]): [number, number][] =>
    [...text.matchAll(pattern)]
      .filter(([part]) => forms(part).some((form) => terms.includes(form)))
      .map(({ 0: part, index }) => [index, index + part.length]);

  return (['name', 'description'] as const).flatMap((field) => {
    const text = entity[field] ?? '';
    const codes = spans(text, /\S+/g, codeForms);
    const words = spans(text, WORD, wordsOf).filter(
      ([start]) => !codes.some(([from, to]) => from <= start && start < to),
    );
    return [...codes, ...words].sort(([a], [b]) => a - b).map(([start, end]) => ({ field, start, end }));
  });
}
