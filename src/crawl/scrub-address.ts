import { unescape } from 'node:querystring';
import { findContactDetails } from '../values/contact-details.js';

const MAX_LENGTH = 2000;
/** A segment of the path, or the value of a parameter, with the word before it. */
const PIECE = /(?<=([^/?&=\s]{0,20})[/=])[^/?&=\s]+/g;
const MAY_HOLD_DETAILS = /@|%40|\d(?:(?:%2[089]|[+().-]){0,3}\d){5}/;

/** Digits alone are an id, unless the word before them says otherwise. */
const isId = (digits: string): boolean => /^\d+$/.test(digits);

/** An address, or a message with addresses in it, as a report may keep it: short, and with nobody's email or phone. */
export function scrubAddress(text: string): string {
  const short = text.slice(0, MAX_LENGTH);
  if (!MAY_HOLD_DETAILS.test(short)) return short;
  return short.replace(PIECE, (piece, before: string, at: number) => {
    const isHost = short.startsWith('://', at - '://'.length);
    const written = unescape(piece.replace(/(?<=\d)\+/g, ' '));
    return !isHost && findContactDetails(`${before}: ${written}`, isId).some(({ end }) => end > before.length)
      ? '[removed]'
      : piece;
  });
}
