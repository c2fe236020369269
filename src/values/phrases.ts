import { fold, foldedWords, WORD } from './words.js';

export interface PhraseMatch<T> {
  value: T;
  start: number;
  end: number;
}

interface Token {
  word: string;
  index: number;
  end: number;
}

/** Many finders look at one text in turn. */
let latest: { text: string; tokens: Token[] } = { text: '', tokens: [] };

function tokensOf(text: string): Token[] {
  if (text !== latest.text) {
    const tokens = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
      word: fold(word),
      index,
      end: index + word.length,
    }));
    latest = { text, tokens };
  }
  return latest.tokens;
}

/** Finds whole words and phrases in a text, whatever their case, accents and punctuation. */
export class PhraseFinder<T> {
  /** By first word, the longest phrase first. */
  readonly #phrases = new Map<string, { words: string[]; value: T }[]>();

  /** `*wohnung` is any word that ends so, for the languages that write compounds as one word. */
  readonly #endings: { ending: string; words: string[]; value: T }[] = [];

  constructor(entries: Iterable<readonly [phrase: string, value: T]>) {
    for (const [phrase, value] of entries) {
      const words = foldedWords(phrase);
      const [first = ''] = words;
      if (phrase.startsWith('*')) {
        this.#endings.push({ ending: first, words, value });
        continue;
      }
      const rivals = [...(this.#phrases.get(first) ?? []), { words, value }];
      this.#phrases.set(
        first,
        rivals.sort((a, b) => b.words.length - a.words.length),
      );
    }
  }

  static of(phrases: string[]): PhraseFinder<string> {
    return new PhraseFinder(phrases.map((phrase) => [phrase, phrase]));
  }

  /** From left to right. Of two phrases that start at one word, the longer is found. */
  findAll(text: string): PhraseMatch<T>[] {
    const tokens = tokensOf(text);
    const matches: PhraseMatch<T>[] = [];
    let taken = 0;
    tokens.forEach(({ word, index }, at) => {
      if (index < taken) return;
      const phrase =
        this.#phrases.get(word)?.find(({ words }) => words.every((next, i) => tokens[at + i]?.word === next)) ??
        this.#endings.find(({ ending }) => word.endsWith(ending));
      if (!phrase) return;
      taken = tokens[at + phrase.words.length - 1]?.end ?? index;
      matches.push({ value: phrase.value, start: index, end: taken });
    });
    return matches;
  }

  occursIn(text: string): boolean {
    return this.findAll(text).length > 0;
  }

  /** The phrase that the text starts with. */
  leading(text: string): PhraseMatch<T> | undefined {
    const [first] = this.findAll(text);
    return first?.start === text.search(WORD) ? first : undefined;
  }
}
