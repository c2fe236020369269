import { memoized } from '../collections.js';

export type DecimalMark = '.' | ',';

/**
 * The source of a pattern for an unsigned number as people write it: `1 299,00`, `1'299`, `1,29,900`, `.5`.
 * It captures nothing, and its repeats are bounded, so it can be built into larger patterns.
 */
export const WRITTEN_NUMBER: string = String.raw`(?<!\d)(?:[1-9]\d{0,2}(?:[ \u00a0\u202f\u2009'’]\d{3}){1,4}(?:[.,]\d{1,6})?|\d{1,15}(?:[.,]\d{1,9}){0,5}|(?<![^\s(€$£+±<>~=-])[.,]\d{1,6})(?!\d)`;

const SPACING = /[\s'’]/g;
/** Thousands, or India's lakhs and crores. */
const GROUPED = /^[1-9]\d{0,2}(?:([.,])(?:\d{2,3}\1){0,5}\d{3})$/;

const markOfTag = memoized((tag: string) => (new Intl.NumberFormat([tag, 'en']).format(0.5).includes(',') ? ',' : '.'));
const LANGUAGE_TAG = /^[a-z]{2,3}(?:-[a-z]{2}\b)?/;

/** The decimal mark of a language such as `de` or `de-ch`; a dot where it is unknown. */
export function decimalMarkOf(language: string | undefined): DecimalMark {
  return markOfTag(LANGUAGE_TAG.exec(language ?? '')?.[0] ?? 'en');
}

/** `1.299` and `1,299` read either way; every other spelling of a number shows which mark is which. */
export function isAmbiguous(written: string): boolean {
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(written);
}

/** Reads a number, with an optional sign. The language only settles what the spelling leaves open. */
export function parseNumber(written: string, language?: string): number | undefined {
  const [, sign, digits] = /^([-−–+]?)([\d.,][\d.,\s'’]{0,40})$/.exec(written.trim()) ?? [];
  if (digits === undefined) return undefined;
  const lastMark = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
  const onlyGroups = isAmbiguous(digits) ? digits[lastMark] !== decimalMarkOf(language) : GROUPED.test(digits);
  const split = onlyGroups || lastMark < 0 ? digits.length : lastMark;
  const whole = digits.slice(0, split).replace(SPACING, '');
  const fraction = digits.slice(split + 1);
  // `1.2.3` is a version and `12.03.2024` a date.
  if (/[.,]/.test(whole) && !GROUPED.test(whole)) return undefined;
  if (fraction !== '' && whole.includes(digits.charAt(split))) return undefined;
  const value = Number(`${whole.replace(/[.,]/g, '')}.${fraction}`);
  if (Number.isNaN(value)) return undefined;
  return sign === '' || sign === '+' ? value : -value;
}
