import { UsageError } from '../errors.js';
import { LONGEST_LABEL, LONGEST_VALUE } from '../extract/specs/pair.js';
import { toCurrency } from '../values/currency.js';
import { toCode, toGtin } from '../values/identifiers.js';
import { SPECS_PREFIX } from './types.js';

type Form = [wanted: string, read: (value: string) => string | undefined];

const text = (most: number): Form => [
  `a text of at most ${most} characters`,
  (value) => (value.length <= most ? value : undefined),
];
const oneOf = (...choices: string[]): Form => [
  `one of ${choices.join(', ')}`,
  (value) => choices.find((choice) => choice.toLowerCase() === value.toLowerCase()),
];
const AMOUNT: Form = [
  'an amount such as 1299.50',
  (value) => (/^\d{1,12}(?:\.\d{1,4})?$/.test(value) ? String(Number(value)) : undefined),
];
const CODE: Form = ['a code, and no placeholder', toCode];

const FORMS = new Map<string, Form>([
  ['kind', oneOf('product', 'listing', 'other')],
  ['name', text(250)],
  ['description', text(5000)],
  ['brand', text(100)],
  ['sku', CODE],
  ['mpn', CODE],
  ['gtin', ['a GTIN with the right check digit', toGtin]],
  ['price', AMOUNT],
  ['regularPrice', AMOUNT],
  ['currency', ['a currency such as EUR', toCurrency]],
  ['availability', oneOf('IN_STOCK', 'OUT_OF_STOCK', 'PRE_ORDER')],
]);
const ALWAYS_THERE = new Set(['kind', 'name']);

/** As they are stored. Evidence calls a domain's own specifications `attributes.KEY`, so that spelling works too. */
export function checkValue(givenField: string, givenValue: string | undefined): { field: string; value?: string } {
  const field = givenField.trim().replace(/^attributes\./, SPECS_PREFIX);
  const label = field.startsWith(SPECS_PREFIX) ? field.slice(SPECS_PREFIX.length) : '';
  const form = /[\p{L}\d]/u.test(label) && label.length <= LONGEST_LABEL ? text(LONGEST_VALUE) : FORMS.get(field);
  if (!form) throw new UsageError(`The field must be one of ${[...FORMS.keys()].join(', ')}, or specs.LABEL.`);
  const lines = (givenValue ?? '').split('\n').map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim());
  const tidy = lines.filter(Boolean).join(field === 'description' ? '\n' : ' ');
  if (tidy === '' && !ALWAYS_THERE.has(field)) return { field };
  const [wanted, read] = form;
  const value = read(tidy);
  if (!value) throw new UsageError(`The value of ${field} must be ${tidy === '' ? 'given' : wanted}.`);
  return { field, value };
}
