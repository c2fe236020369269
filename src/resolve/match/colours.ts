import type { Profile } from './profile.js';
import { isAbbreviated } from './spelling.js';

/** Nothing, unless both state a colour. */
export function coloursClash({ colours: a }: Profile, { colours: b }: Profile): boolean | undefined {
  return a.length > 0 && b.length > 0 ? !a.some((colour) => b.includes(colour)) : undefined;
}

/** Whether a code ends in two or three letters that stand for one of the record's colours, as `BK` does for black. */
export function endsInColour(code: string, { colours }: Profile): boolean {
  return colours.some((colour) => isAbbreviated(code.slice(-2), colour) || isAbbreviated(code.slice(-3), colour));
}

/** Whether a code's last letters, however few, may stand for one of the record's colours. */
export function mayBeColour(ending: string, { colours }: Profile): boolean | undefined {
  if (colours.length === 0 || !/^[a-z]{1,5}$/.test(ending)) return undefined;
  return colours.some((colour) => isAbbreviated(ending, colour) || ending.at(-1) === colour[0]);
}
