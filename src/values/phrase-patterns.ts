/** Joins lines of comma-separated patterns into one group, so that word lists can be laid out by language. */
export function anyPhrase(list: string): string {
  return `(?:${list
    .trim()
    .split(/,\s+|\n\s*/)
    .join('|')})`;
}

/** Any of the phrases, as whole words, in any case. Scripts without spaces have no word edges. */
export function phrasePattern(list: string): RegExp {
  return new RegExp(`(?<![a-zà-žа-я])${anyPhrase(list)}(?![a-zà-žа-я])`, 'i');
}

/** A text that is one of the phrases and nothing more, but for punctuation and a count such as `(12)`. */
export function captionPattern(list: string): RegExp {
  return new RegExp(String.raw`^\W{0,3}${anyPhrase(list)}[\s\d():.!?+–-]{0,8}$`, 'i');
}

/** Plain phrases as one group of a pattern, the longest first. */
export function escapePhrases(phrases: readonly string[]): string {
  const longestFirst = phrases.toSorted((a, b) => b.length - a.length);
  return `(?:${longestFirst.map((phrase) => RegExp.escape(phrase)).join('|')})`;
}

/** For a sticky or global pattern. */
export function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}
