import { readVocabulary } from '../domains/data-file.js';
import { fold } from './words.js';

const LISTS = readVocabulary('contacts', [
  'phone',
  'mobile',
  'identifier',
  'person',
  'contact',
  'titles',
  'particles',
  'links',
  'things',
]);
const WORDS = new Map(Object.entries(LISTS).map(([kind, words]) => [kind, new Set(words.map(fold))]));

/** Whether a folded word is of one of the kinds. */
export function isWordOf(word: string | undefined, ...kinds: (keyof typeof LISTS)[]): boolean {
  return word !== undefined && kinds.some((kind) => WORDS.get(kind)?.has(word));
}
