import { fold, foldedWords, WORD } from './words.js';

export interface PhraseMatch<T> {
  value: T;
  start: number;
  end: number;
}

/** Finds whole words and phrases in a text, whatever their case, accents and punctuation. */
export class PhraseFinder<T> {
  /** By first word, the longest phrase first. */
  readonly #phrases = new Map<string, { words: string[]; value: T }[]>();

  constructor(entries: Iterable<readonly [phrase: string, value: T]>) {
    for (const [phrase, value] of entries) {
      const words = foldedWords(phrase);
      const [first = ''] = words;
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
    const tokens = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
      word: fold(word),
      index,
      end: index + word.length,
    }));
    const matches: PhraseMatch<T>[] = [];
    let taken = 0;
    tokens.forEach(({ word, index }, at) => {
      if (index < taken) return;
      const phrase = this.#phrases
        .get(word)
        ?.find(({ words }) => words.every((next, i) => tokens[at + i]?.word === next));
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
