import type { Span } from './contact-details.js';
import { isWordOf } from './contact-words.js';
import { fold } from './words.js';

interface Token extends Span {
  word: string;
  kind: 'name' | 'detail' | 'other';
  /** What parts it from the token before. */
  gap: string;
}

const TOKEN = /[\p{L}\p{M}\p{N}]+(?:['’-]\p{Lu}\p{L}*)?/gu;
const CAPITALISED = /^\p{Lu}[\p{L}\p{M}'’-]*$/u;
const MOST_WORDS_IN_NAME = 4;
const MOST_LINKS = 6;

function tokensOf(text: string, details: Span[]): Token[] {
  const inDetail = new Uint8Array(text.length);
  for (const { start, end } of details) inDetail.fill(1, start, end);
  let lastEnd = 0;
  return [...text.matchAll(TOKEN)].map(({ 0: written, index: start }) => {
    const word = fold(written);
    const gap = text.slice(lastEnd, start);
    lastEnd = start + written.length;
    const isName =
      CAPITALISED.test(written) &&
      !isWordOf(word.replace('-', ''), 'phone', 'mobile', 'person', 'contact', 'titles', 'links', 'things');
    return { word, kind: inDetail[start] ? 'detail' : isName ? 'name' : 'other', gap, start, end: lastEnd };
  });
}

/** The index after the run of capitalised words that starts at `first`. */
function endOfName(tokens: Token[], first: number): number {
  let end = first + 1;
  for (let at = end; ; at++) {
    const [token, previous] = [tokens[at], tokens[at - 1]];
    const isJoined = token?.gap === ' ' || (token?.gap === '. ' && previous?.word.length === 1);
    if (!token || !isJoined || (token.kind !== 'name' && !isWordOf(token.word, 'particles'))) return end;
    if (token.kind === 'name') end = at + 1;
  }
}

/** The words that lead away from a name, as far as they only link, and the one that they lead to. */
function approach(tokens: Token[]): Token[] {
  const stop = tokens.findIndex(
    ({ kind, word }) => kind === 'detail' || !isWordOf(word, 'links', 'titles', 'phone', 'mobile', 'contact'),
  );
  return stop < 0 ? tokens : tokens.slice(0, stop + 1);
}

function isContact(tokens: Token[], first: number, end: number): boolean {
  const before = approach(tokens.slice(Math.max(0, first - MOST_LINKS), first).reverse());
  const after = approach(tokens.slice(end, end + MOST_LINKS));
  if (before.some(({ word }) => isWordOf(word, 'person'))) return true;

  const isFullName = end - first > 1;
  const hasTitle = isWordOf(before[0]?.word, 'titles');
  const hasCue = before.some(({ word }) => isWordOf(word, 'contact'));
  const gap = tokens[first]?.gap ?? '';
  const followsStop = /[.!?]\s/.test(gap);
  const opensSentence = first === 0 || followsStop || gap.includes('\n');
  const isBesideDetail = after.at(-1)?.kind === 'detail' || (before.at(-1)?.kind === 'detail' && !followsStop);
  // A single capitalised word may just open its sentence.
  if (isBesideDetail) return isFullName || hasTitle || !opensSentence;
  // `Contact Grill XL2` goes on as no name does.
  const endsThere = after[0]?.gap !== ' ' || isWordOf(after[0].word, 'links');
  return hasCue && (hasTitle || (isFullName && endsThere && !followsStop));
}

/** Capitalised words that their context marks as a person to contact. `Dr. Martens` alone is a brand. */
export function findContactNames(text: string, details: Span[]): Span[] {
  const tokens = tokensOf(text, details);
  const names: Span[] = [];
  let end = 0;
  tokens.forEach((token, first) => {
    if (first < end || token.kind !== 'name') return;
    end = endOfName(tokens, first);
    if (end - first <= MOST_WORDS_IN_NAME && isContact(tokens, first, end)) {
      names.push({ start: token.start, end: tokens[end - 1]?.end ?? token.end });
    }
  });
  return names;
}
