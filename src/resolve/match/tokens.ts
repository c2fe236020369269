import { decodeHTML } from 'entities';
import { matchAt } from '../../values/phrase-patterns.js';
import { fold } from '../../values/words.js';
import { type Amount, amountAt, numberOf } from './amounts.js';
import { VOCABULARY } from './vocabulary.js';

export const TOKEN_KINDS = ['word', 'colour', 'number', 'quantity', 'code'] as const;
export type TokenKind = (typeof TOKEN_KINDS)[number];

export interface Token {
  /** One form for its spellings: `Schwarz` is `black`, and `16 Go` is `16GB`. */
  text: string;
  /** As it stands in the folded text, without signs and spaces. */
  written: string;
  kind: TokenKind;
  amount?: Amount;
  /** The signs and spaces between it and the token before. */
  gap: string;
}

const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const CHARACTER = String.raw`(?:[a-z\d]|(?![\0-\x7f${UNSPACED_SCRIPTS}])[\p{L}\p{M}\p{N}])`;
const WORD = new RegExp(
  [
    // The `2` and the `x` of `2x8GB`.
    String.raw`\d{1,4}(?:[.,]\d{1,3})?(?=x\d)|(?<=\d)x(?=\d)`,
    String.raw`${CHARACTER}+(?:(?<=\d)[.,]\d{1,4}(?!\d)${CHARACTER}*)?`,
    `[${UNSPACED_SCRIPTS}]`,
    // The plus of `3B+`.
    String.raw`(?<=[a-z\d])\+(?![a-z\d])`,
  ].join('|'),
  'gu',
);
/** `Hero3` and `FX820W` are read in pieces, as others write them. A code with more pieces stays whole. */
const SIMPLE_CODE = /^([a-z]*)(\d+(?:[.,]\d+)?)([a-z]*)$/;
/** All but a decimal mark, since `1.5` is not `15`. */
const SIGNS = /[^\p{L}\p{M}\p{N}+.,]|[.,](?!\d\d?(?!\d))/gu;
const PLURAL_ENDING = /(?<=..[^su])s$/;
const MARKUP = /<\/?[a-z][^<>]{0,200}>/gi;

function withoutSigns(text: string): string {
  return text.replace(SIGNS, '').replace(',', '.');
}

function tokenOf(word: string, gap: string): Token {
  const text = VOCABULARY.colours.get(word) ?? VOCABULARY.synonyms.get(word) ?? word;
  if (!/\d/.test(text)) {
    const kind = VOCABULARY.colours.has(text) ? 'colour' : 'word';
    return { text: text === word ? word.replace(PLURAL_ENDING, '') : text, written: word, kind, gap };
  }
  const written = withoutSigns(word);
  if (/[^\d.,]/.test(text)) return { text: text.replace(',', '.'), written, kind: 'code', gap };
  // `3.0` is `3`.
  return { text: /[.,]/.test(text) ? String(numberOf(text)) : text, written, kind: 'number', gap };
}

function amountAfter(before: Token | undefined, gap: string, word: RegExpExecArray): [Amount, string] | undefined {
  const followsNumber = before?.kind === 'number';
  // The `2"` of `1/2"` is no length.
  if (followsNumber && gap === '/' && word[0].length === 1) return undefined;
  return amountAt(word.input, word.index, gap === '-' && !followsNumber);
}

/** The words, numbers, quantities and codes of a text. */
export function tokensOf(original: string): Token[] {
  const text = fold(decodeHTML(original.replace(MARKUP, ' ')).replaceAll('\\', ''));
  const tokens: Token[] = [];
  let end = 0;
  for (let word = matchAt(WORD, text, 0); word; word = matchAt(WORD, text, end)) {
    const gap = end === 0 ? ' ' : text.slice(end, word.index);
    const [amount, span = word[0]] = amountAfter(tokens.at(-1), gap, word) ?? [];
    end = word.index + span.length;
    if (amount) {
      tokens.push({ text: amount.number + amount.unit, written: withoutSigns(span), kind: 'quantity', gap, amount });
    } else {
      const pieces = SIMPLE_CODE.exec(span)?.slice(1).filter(Boolean) ?? [span];
      pieces.forEach((piece, i) => tokens.push(tokenOf(piece, i === 0 ? gap : '')));
    }
  }
  return tokens;
}

export function lettersOf(tokens: Token[]): string {
  return tokens.map(({ written }) => written).join('');
}
