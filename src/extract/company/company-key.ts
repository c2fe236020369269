import { readVocabulary } from '../../domains/data-file.js';
import { foldedWords, squash } from '../../values/words.js';

const LEGAL_FORMS = new Set(readVocabulary('companies', ['legalForms']).legalForms.map(squash));
/** `S.A. de C.V.` */
const MOST_WORDS_IN_FORM = 5;

/** How many of the last words are a legal form. The first word never is. */
function legalFormLength(words: string[]): number {
  for (let length = Math.min(MOST_WORDS_IN_FORM, words.length - 1); length > 0; length--) {
    if (LEGAL_FORMS.has(words.slice(-length).join(''))) return length;
  }
  return 0;
}

/** One form for the ways to write a company or a brand: `Müller & Co. KG` and `MULLER` are both `muller`. */
export function companyKey(name: string): string {
  const words = foldedWords(name);
  for (let length = legalFormLength(words); length > 0; length = legalFormLength(words)) words.length -= length;
  return words.join('');
}
