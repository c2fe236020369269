import type { CodeDifference } from './codes.js';
import type { Profile } from './profile.js';
import { isAbbreviated } from './spelling.js';

/** Nothing, unless both state a colour. */
export function coloursClash({ colours: a }: Profile, { colours: b }: Profile): boolean | undefined {
  return a.length > 0 && b.length > 0 ? !a.some((colour) => b.includes(colour)) : undefined;
}

/** Whether a code ends in two or three letters that stand for one of the record's colours, as `BK` does for black. */
function endsInColour(code: string, { colours }: Profile): boolean {
  return colours.some((colour) => isAbbreviated(code.slice(-2), colour) || isAbbreviated(code.slice(-3), colour));
}

/** Whether a code's last letters, however few, may stand for one of the record's colours. */
export function mayBeColour(ending: string, { colours }: Profile): boolean | undefined {
  if (colours.length === 0 || !/^[a-z]{1,5}$/.test(ending)) return undefined;
  return colours.some((colour) => isAbbreviated(ending, colour) || ending.at(-1) === colour[0]);
}

/** Shops put their own letters for a colour in place of the maker's: `RXV663BK` for `RXV663BL`. */
export function differInColourLetters({ codes, rests, suffix }: CodeDifference, a: Profile, b: Profile): boolean {
  if (suffix > 0 || /\d/.test(rests.join('')) || coloursClash(a, b)) return false;
  return endsInColour(codes[0], a) || endsInColour(codes[1], b);
}
