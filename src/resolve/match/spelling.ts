const SHORTEST_ABBREVIATION = 3;
/** Words that begin with this many letters in common have one stem, and words this long may have a slip. */
const STEM = 5;

export function commonPrefix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

export function commonSuffix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(a.length - 1 - length) === b.charCodeAt(b.length - 1 - length)) length++;
  return length;
}

/** The longest piece of a short text that another contains. */
export function longestPiece(text: string, within: string): string {
  let piece = '';
  for (let start = 0; start + piece.length < text.length;) {
    const longer = text.slice(start, start + piece.length + 1);
    if (within.includes(longer)) piece = longer;
    else start++;
  }
  return piece;
}

/** Whether the longer has the shorter's first letter and its others in order: `blk` and `black`. */
export function isAbbreviated(a: string, b: string): boolean {
  if (a.length > b.length) return isAbbreviated(b, a);
  if (a[0] !== b[0]) return false;
  let found = 0;
  for (let at = 0; at < b.length && found < a.length; at++) if (b[at] === a[found]) found++;
  return found === a.length;
}

/** An abbreviation, another ending, or a slip of one letter. */
export function isSimilarWord(a: string, b: string): boolean {
  if (a.length > b.length) return isSimilarWord(b, a);
  if (a.length < SHORTEST_ABBREVIATION) return false;
  const prefix = commonPrefix(a, b);
  if (prefix >= STEM || prefix === a.length) return true;
  if (prefix > 0 && b.length <= 2 * a.length + 1 && isAbbreviated(a, b)) return true;
  return a.length >= STEM && prefix + commonSuffix(a, b) >= b.length - 1;
}
