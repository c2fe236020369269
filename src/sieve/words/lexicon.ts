const NOT_ASCII = /[^ -~]/;
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', ł: 'l', ı: 'i', ø: 'o', æ: 'ae', đ: 'd' };
const ASCII_WORD = /[a-z]+/g;
/** Chinese and Japanese have no spaces, so each of their characters is a word. */
const WORD = /[\u3040-\u9fff]|(?:(?![\u3040-\u9fff])\p{L})+/gu;
/** Phrases are looked up by this many of their first characters. */
const KEY_LENGTH = 3;

/** The runs of letters, in lower case and without accents, as they would be spelt in an address. */
export function wordsOf(text: string): string[] {
  const lower = text.toLowerCase();
  if (!NOT_ASCII.test(lower)) return lower.match(ASCII_WORD) ?? [];
  const plain = lower.normalize('NFD').replace(/[\p{M}ßłıøæđ]/gu, (letter) => PLAIN_LETTERS[letter] ?? '');
  return plain.match(WORD) ?? [];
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
      phrases.set(key, [...(phrases.get(key) ?? []), { start, alone: phrase.endsWith('!'), topic }]);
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
