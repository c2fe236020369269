import { fold } from '../../values/words.js';

/** Chinese, Japanese and Korean join their words, so each of their characters counts as one. */
const WORD = /[\u3040-\ud7af]|[^\P{L}\u3040-\ud7af]+/gu;
/** Phrases are looked up by this many of their first characters. */
const KEY_LENGTH = 3;

/** The runs of letters, in lower case and without accents, as an address would spell them. */
export function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** The share of `words` that are among `others`. */
export function shareAmong(words: string[], others: string[]): number {
  return words.filter((word) => others.includes(word)).length / Math.max(1, words.length);
}

/**
 * Finds which topics a few words mention. Each topic lists phrases parted by white space: `-` joins a phrase's words,
 * a final `*` allows any ending, and a final `!` allows no other words: `press!` is not found in "Hydraulic press".
 */
export function lexicon<Topic extends string>(topics: Record<Topic, string>): (words: string[]) => Topic[] {
  const phrases = new Map<string, { start: string; alone: boolean; topic: Topic }[]>();
  for (const [topic, list] of Object.entries(topics) as [Topic, string][]) {
    for (const phrase of list.trim().split(/\s+/)) {
      const start = wordsOf(phrase).join(' ') + (phrase.endsWith('*') ? '' : ' ');
      const key = start.slice(0, KEY_LENGTH);
      phrases.getOrInsert(key, []).push({ start, alone: phrase.endsWith('!'), topic });
    }
  }
  return (words) => {
    const text = `${words.join(' ')} `;
    const found: Topic[] = [];
    let at = 0;
    for (const word of words) {
      for (const { start, alone, topic } of phrases.get(text.slice(at, at + KEY_LENGTH)) ?? []) {
        const matches = alone ? text === start : text.startsWith(start, at);
        if (matches && !found.includes(topic)) found.push(topic);
      }
      at += word.length + 1;
    }
    return found;
  };
}
