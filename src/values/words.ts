const NOT_ASCII = /[^\0-\x7f]/;
/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', ı: 'i', ł: 'l', ø: 'o', đ: 'd', æ: 'ae', œ: 'oe' };

export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** In lower case and without accents. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!NOT_ASCII.test(lower)) return lower;
  return lower
    .replace(/[™®©]/g, '')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßıłøđæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC');
}

export function foldedWords(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** One form for the spellings of a phrase: `Art.-Nr.` and `artnr` are the same. */
export function squash(text: string): string {
  return foldedWords(text).join('');
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `IN_STOCK` is `In stock`, and `regularPrice` is `Regular price`. */
export function inWords(name: string): string {
  if (/^[A-Z_]+$/.test(name)) return capitalised(name.replaceAll('_', ' ').toLowerCase());
  return /^\p{Lu}| /u.test(name)
    ? name
    : capitalised(name.replace(/\p{Lu}/gu, (initial) => ` ${initial.toLowerCase()}`));
}
