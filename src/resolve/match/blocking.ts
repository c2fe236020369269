import type { Profile } from './profile.js';

/** Records that share a key are worth judging. The most telling keys come first. */
export function blockingKeys({ words, codes, gtin }: Profile): string[] {
  const longest = words
    .toSorted((a, b) => b.length - a.length)
    .slice(0, 4)
    .sort();
  const pairs = longest.flatMap((word, i) => longest.slice(i + 1).map((other) => `${word} ${other}`));
  return [...(gtin ? [gtin] : []), ...codes.slice(0, 4), words.join(''), ...pairs];
}
