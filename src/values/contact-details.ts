import { isWordOf } from './contact-words.js';
import { foldedWords } from './words.js';

export interface Span {
  start: number;
  end: number;
}

const EMAIL =
  /(?<![\p{L}\d._%+-])[\p{L}\d._%+-]{1,64}(?:@| ?[[(](?:at|@)[\])] ?)(?!\dx\.)[\p{L}\d-]{1,63}(?:(?:\.| ?[[(]dot[\])] ?)[\p{L}\d-]{1,63}){0,4}(?:\.| ?[[(]dot[\])] ?)\p{L}{2,24}(?![\p{L}\d])|\[email protected\]/giu;
/** Groups of digits that could be dialled: an optional start such as `+44 (0)`, `(020)` or `+`, then the rest. */
const DIGIT_GROUPS = new RegExp(
  String.raw`(?<![\p{L}\d+(/_-])(?:(?:\(?\+ ?|00)?\d{1,3}[ .-]?\(\d{1,5}\) ?|\(\+?\d{1,5}\) ?|\+ ?|(?<!\d[., ]))` +
    String.raw`\d{1,15}(?:(?:[ ./-]| [/–-] )\d{1,12}){0,11}(?![\d\p{L}])`,
  'gu',
);
const INTERNATIONAL = /^(?:\(?\+ ?[1-9]|00[1-9]\d{0,2}[ .-])/;
const NATIONAL =
  /^\(?0[1-9]\d{0,3}\)? ?[ ./-] ?\d\d|^0[1-9]\d{9}$|^(?:1[ .-])?(?:\([2-9]\d\d\) ?|[2-9]\d\d[.-])\d{3}[.-]\d{4}$/;
/** Too short for a GTIN of 12 or 13 digits. */
const DIALLABLE = /^\d{9,11}$/;
const DATE = /^\d\d?([./-])\d\d?\1\d{4}\b/;
/** Two or three numbers in a row are one run of digits. */
const PHONE_DIGITS = { afterCue: 6, alone: 10, most: 36 };
const CUE_REACH = { characters: 40, words: 4 };

/** What the nearest telling word before a number says that it is. */
function cueBefore(text: string, start: number): 'phone' | 'maybe-phone' | 'identifier' | undefined {
  const words = foldedWords(text.slice(Math.max(0, start - CUE_REACH.characters), start)).slice(-CUE_REACH.words);
  const at = words.findLastIndex(
    (word) => isWordOf(word, 'phone', 'mobile', 'contact', 'identifier') || /\d/.test(word),
  );
  if (isWordOf(words[at], 'identifier')) return 'identifier';
  // In `phone holder 4012345678901` the word belongs to something else.
  if (isWordOf(words[at], 'phone') && words.slice(at + 1).every((word) => isWordOf(word, 'links'))) return 'phone';
  return isWordOf(words[at], 'phone', 'mobile', 'contact') ? 'maybe-phone' : undefined;
}

function isPhoneNumber(text: string, written: string, start: number, isOwn: (text: string) => boolean): boolean {
  const { length } = written.replace(/\D/g, '');
  if (length < PHONE_DIGITS.afterCue || length > PHONE_DIGITS.most || DATE.test(written)) return false;
  const cue = cueBefore(text, start);
  if (cue === 'phone' || (INTERNATIONAL.test(written) && length >= PHONE_DIGITS.alone)) return true;
  if (cue === 'identifier' || isOwn(written)) return false;
  return (
    (cue === 'maybe-phone' && DIALLABLE.test(written.replace(/[ ()-]/g, ''))) ||
    (length >= PHONE_DIGITS.alone && NATIONAL.test(written))
  );
}

/** Email addresses and phone numbers. `isOwn` vouches for a number that only has the shape of one. */
export function findContactDetails(text: string, isOwn: (text: string) => boolean): Span[] {
  const emails = /@|[[(](?:at|email)/i.test(text) ? [...text.matchAll(EMAIL)] : [];
  const phones = [...text.matchAll(DIGIT_GROUPS)].filter(({ 0: written, index }) =>
    isPhoneNumber(text, written, index, isOwn),
  );
  return [...emails, ...phones].map(({ 0: written, index }) => ({ start: index, end: index + written.length }));
}
