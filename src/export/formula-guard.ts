// A spreadsheet runs a cell that starts with `=`, `+`, `-` or `@`. After an apostrophe it is text.

const PADDING = `[ "']*`;
/** Apostrophes are guarded too, so that removing one always gives the text back. */
const AT_START = String.raw`['\s=+\-@＝＋－＠]`;
/**
 * Where the list separator is the semicolon, a spreadsheet ignores the quotes of this file, and starts cells within ours.
 * A dash there is mostly a bullet, so it counts only before a call or a reference.
 */
const BREAK = String.raw`[;\t\r\n]`;
const WITHIN = String.raw`${PADDING}(?:[=@]|[+-][^;\t\r\n(|!]*[(|!])`;

const NEEDS_GUARD = new RegExp(`^(?=${AT_START})|(?<=${BREAK})(?=${WITHIN})`, 'g');
const GUARD = new RegExp(`^'(?=${AT_START})|(?<=${BREAK})'(?=${WITHIN})`, 'g');

export const guarded = (text: string): string => text.replace(NEEDS_GUARD, "'");

export const unguarded = (cell: string): string => cell.replace(GUARD, '');
