import { CURRENCY_SIGNS } from './currency.js';
import { WRITTEN_NUMBER } from './number.js';
import { escapePhrases, matchAt } from './phrase-patterns.js';

/** A number with a currency's sign beside it, as a span of the text. */
export interface PriceToken {
  written: string;
  /** 1,000 for `$450k`. */
  scale: number;
  sign: string;
  start: number;
  end: number;
  numberEnd: number;
}

/** After a number these are a size, a spoon or a word. */
const ONLY_BEFORE = ['R', 'RM', 'Rp', 'S/', 'S/.', 'Rs', 'KD', 'Fr', 'PEN', 'TRY'];
const ONLY_AFTER = [':-', 'р.', 'đ', 'TL', 'Ft', 'kn', 'din', 'din.', 'DH', 'Dh', 'zl', 'PHP', 'Euro', 'EURO', 'euro'];
const LETTER = '[A-Za-zÀ-žА-я]';

const NUMBER = new RegExp(WRITTEN_NUMBER, 'g');
const SIGN_BEFORE = new RegExp(
  String.raw`(?<=((?<!${LETTER})${escapePhrases(CURRENCY_SIGNS.filter((sign) => !ONLY_AFTER.includes(sign)))}|[$€£])(\s?))`,
  'y',
);
const SIGN_AFTER = new RegExp(
  String.raw`(\s?)(${escapePhrases(CURRENCY_SIGNS.filter((sign) => !ONLY_BEFORE.includes(sign)))})(?:(?<=[$€£])|(?!${LETTER}))`,
  'y',
);
/** No cents (`299,–`), cents that markup has parted from their number (`19, 99`), or a scale (`1.2m`). */
const TAIL =
  /[.,] ?[-–—]{1,2}|(?:\s[.,]\s?|[.,]\n)(\d\d)(?![\d.,])|(?:([kK])|([mM]| ?[mM]illion| Mio\.?))(?![\p{L}\d²])/uy;
const NUMBER_AHEAD = new RegExp(String.raw`(\s?)(${WRITTEN_NUMBER})`, 'y');
const RANGE_END = new RegExp(` ?[-–] ?(${WRITTEN_NUMBER})`, 'y');
/** `R` and `Ft` are also a tyre's size and a length, so they need an amount that looks like money. */
const WEAK_SIGN = /^(?:R|RM|Fr|Ft|TL|[kK]n|din|DH|Dh|KD|PEN|TRY|PHP|MAD|COP|SAR|S\/|:-)$/;
const MONEY_LIKE = /[.,]\d\d$|\d[ .,]\d{3}/;

const distanceOf = (gap = ''): number => ['', ' ', '\n'].indexOf(gap);

/** In `2 $19.99` and `10 € 20 €` a sign stands between two numbers, and belongs to one. */
function belongsToNext(text: string, written: string, gap: string, sign: string, signEnd: number): boolean {
  const next = matchAt(NUMBER_AHEAD, text, signEnd);
  if (!next) return false;
  if (gap !== next[1]) return distanceOf(next[1]) < distanceOf(gap);
  if (matchAt(SIGN_AFTER, text, signEnd + next[0].length) || MONEY_LIKE.test(written)) return false;
  return /[$£]/.test(sign) || MONEY_LIKE.test(next[2] ?? '');
}

function signOfRangeEnd(text: string, position: number): string {
  const rest = matchAt(RANGE_END, text, position);
  return (rest && MONEY_LIKE.test(rest[1] ?? '') && matchAt(SIGN_AFTER, text, position + rest[0].length)?.[2]) || '';
}

export function priceTokens(text: string): PriceToken[] {
  const tokens: PriceToken[] = [];
  let taken = 0;
  for (const { 0: digits, index } of text.matchAll(NUMBER)) {
    if (index < taken) continue;
    const numberEnd = index + digits.length;
    const tail = matchAt(TAIL, text, numberEnd);
    const written = tail?.[1] ? `${digits.replace(/\D/g, '')}.${tail[1]}` : digits;
    const token = { written, scale: tail?.[2] ? 1e3 : tail?.[3] ? 1e6 : 1, sign: '', start: index, end: 0, numberEnd };
    token.end = numberEnd + (tail?.[0].length ?? 0);

    const [, before = '', gapBefore = ''] = matchAt(SIGN_BEFORE, text, index) ?? [];
    const [, gapAfter = '', after = ''] = matchAt(SIGN_AFTER, text, token.end) ?? [];
    const signStart = index - gapBefore.length - before.length;
    const signEnd = token.end + gapAfter.length + after.length;
    if (
      before &&
      signStart >= taken &&
      !(after && distanceOf(gapAfter) < distanceOf(gapBefore) && gapBefore === '\n')
    ) {
      token.start = signStart;
      token.sign = before;
      // `$25 CAD`
      if (before === '$' && gapAfter !== '\n' && /^[A-Z]{3}$/.test(after)) [token.sign, token.end] = [after, signEnd];
    } else if (after && !belongsToNext(text, written, gapAfter, after, signEnd)) {
      token.end = signEnd;
      token.sign = after;
      // `19€99`
      const cents = after === '€' && /^\d+$/.test(written) && matchAt(/\d\d(?![\d.,]| ?€)/y, text, signEnd);
      if (cents) [token.written, token.end] = [`${written}.${cents[0]}`, signEnd + 2];
    }
    // `12,50 – 19,90 €`
    if (!token.sign && MONEY_LIKE.test(written)) token.sign = signOfRangeEnd(text, token.end);
    if (token.sign === '' || (WEAK_SIGN.test(token.sign) && !MONEY_LIKE.test(written))) continue;
    tokens.push(token);
    taken = token.end;
  }
  return tokens;
}
