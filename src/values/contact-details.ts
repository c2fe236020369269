import { isWordOf } from './contact-words.js';
import { foldedWords } from './words.js';

export interface Span {
  start: number;
  end: number;
}

const EMAIL =
  /(?<![\p{L}\d._%+-])[\p{L}\d._%+-]{1,64}(?:@| ?[[(](?:at|@)[\])] ?)(?!\dx\.)[\p{L}\d-]{1,63}(?:(?:\.| ?[[(]dot[\])] ?)[\p{L}\d-]{1,63}){0,4}(?:\.| ?[[(]dot[\])] ?)\p{L}{2,24}(?![\p{L}\d])|\[email protected\]/giu;
/** Groups of digits that could be dialled. */
const DIGIT_GROUPS =
  /(?<![\p{L}\d+(/_-]|\d[., ])(?:\(?\+ ?|\()?\d{1,15}(?:(?:[ ./-]| [/–-] |\) ?|[ .]?\()\d{1,12}){0,7}(?![\d\p{L}])/gu;
const INTERNATIONAL = /^(?:\(?\+ ?[1-9]|00[1-9]\d{0,2}[ .-])/;
const NATIONAL =
  /^\(?0[1-9]\d{0,3}\)? ?[ ./-] ?\d\d|^07\d{9}$|^(?:1[ .-])?(?:\([2-9]\d\d\) ?|[2-9]\d\d[.-])\d{3}[.-]\d{4}$/;
const DATE = /^\d\d?([./-])\d\d?\1\d{4}\b/;
const PHONE_DIGITS = { afterCue: 6, alone: 10, most: 15 };
const CUE_REACH = { characters: 40, words: 4 };

/** The nearest of the words before a number that says what it is. */
function cueBefore(text: string, start: number): 'phone' | 'identifier' | undefined {
  const words = foldedWords(text.slice(Math.max(0, start - CUE_REACH.characters), start)).slice(-CUE_REACH.words);
  const cue = words.findLast((word) => isWordOf(word, 'phone', 'identifier') || /\d/.test(word));
  if (isWordOf(cue, 'identifier')) return 'identifier';
  // In `phone holder 4012345678901` the cue belongs to something else.
  const isDirect = words.slice(words.lastIndexOf(cue ?? '') + 1).every((word) => isWordOf(word, 'links'));
  return isWordOf(cue, 'phone', 'contact') && (isDirect || isWordOf(cue, 'contact')) ? 'phone' : undefined;
}

function isPhoneNumber(text: string, written: string, start: number, isOwn: (text: string) => boolean): boolean {
  const { length } = written.replace(/\D/g, '');
  if (length < PHONE_DIGITS.afterCue || length > PHONE_DIGITS.most || DATE.test(written)) return false;
  if (INTERNATIONAL.test(written) && length >= PHONE_DIGITS.alone) return true;
  const cue = cueBefore(text, start);
  return cue ? cue === 'phone' : length >= PHONE_DIGITS.alone && NATIONAL.test(written) && !isOwn(written);
}

/** Email addresses and phone numbers. `isOwn` vouches for a number that only has the shape of one. */
export function findContactDetails(text: string, isOwn: (text: string) => boolean): Span[] {
  const emails = /@|[[(](?:at|email)/i.test(text) ? [...text.matchAll(EMAIL)] : [];
  const phones = [...text.matchAll(DIGIT_GROUPS)].filter(({ 0: written, index }) =>
    isPhoneNumber(text, written, index, isOwn),
  );
  return [...emails, ...phones].map(({ 0: written, index }) => ({ start: index, end: index + written.length }));
}
