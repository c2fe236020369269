import { foldedWords, squash } from '../../values/words.js';
import { COMPANY_WORDS } from './company-words.js';

const LEGAL_FORMS = new Set(COMPANY_WORDS.legalForms.map(squash));
/** `S.A. de C.V.` */
const MOST_WORDS_IN_FORM = 5;

/** How many of the last words are a legal form. The first word never is. */
function legalFormLength(words: string[]): number {
  for (let length = Math.min(MOST_WORDS_IN_FORM, words.length - 1); length > 0; length--) {
    if (LEGAL_FORMS.has(words.slice(-length).join(''))) return length;
  }
  return 0;
}

/** The folded words of a name, without its legal form. */
export function companyWords(name: string): string[] {
  const words = foldedWords(name).filter((word) => word !== 'and');
  for (let length = legalFormLength(words); length > 0; length = legalFormLength(words)) words.length -= length;
  return words;
}

/** One form for the ways to write a company or a brand: `Müller & Co. KG` and `MULLER` are both `muller`. */
export function companyKey(name: string): string {
  return companyWords(name).join('');
}

export function hasLegalForm(name: string): boolean {
  return legalFormLength(foldedWords(name)) > 0;
}

/** Whether the words of one name stand together in a text: `Acme Ltd` in `Pumps by ACME`. */
export function mentions(text: string, name: string): boolean {
  return ` ${companyWords(text).join(' ')} `.includes(` ${companyWords(name).join(' ')} `);
}
