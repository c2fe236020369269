import { memoized } from '../../collections.js';
import { convertUnit } from '../../values/quantity.js';
import { type Unit, unitNamed } from '../../values/units.js';
import { VOCABULARY } from './vocabulary.js';

/** A quantity or a pack size. */
export interface Amount {
  number: number;
  unit: string;
  /** The symbol of its standard unit, or `PACK`. Amounts of one measure can be compared. */
  measure: string;
}

export const PACK = 'pack';

/** `1 TB` is `1024 GB`, and `15.6"` is `39.6 cm`. */
const CONVERSION_ERROR = 0.03;
/** Shops cut `13.3"` to `13"`, and `14.7 MP` to `14 MP`. */
const OFTEN_CUT = { units: ['in', 'MP', 'GB'], from: 10 };
/** Units that are everyday words too, and count only where they touch their number. */
const ALSO_WORDS = new Set(['in', 'an', 's', 't', 'h', 'um', 'go', 'min', 'tag']);

const WORD_END = String.raw`(?![\p{L}\d])`;
const PACK_SIZE = new RegExp(
  String.raw`(?:(?:${VOCABULARY.beforeCount.join('|')}) (\d{1,4})|(\d{1,4})[ -]?(?:${VOCABULARY.afterCount.join('|')}))${WORD_END}`,
  'uy',
);
const QUANTITY = new RegExp(
  String.raw`((?!0\d)\d{1,9}(?:[.,]\d{1,4})?)(?:([ -]?)(\p{L}{1,12}[23]?)${WORD_END}(\/[sh])?| ?(["”“″%]|''|['’](?!s)))`,
  'uy',
);

export function numberOf(written: string): number {
  return Number(written.replace(/(?<=^[1-9]\d*),(?=\d{3}$)/, '').replace(',', '.'));
}

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export function amountOf(number: number, { symbol, standard }: Unit, rate = ''): Amount {
  return { number, unit: symbol + rate, measure: standard + rate };
}

/** The amount that starts there in a folded text, and how it is written. The `256g` of `SDX-256G` is no weight. */
export function amountAt(text: string, at: number, isInCode: boolean): [Amount, string] | undefined {
  const pack = matchAt(PACK_SIZE, text, at);
  if (pack) return [{ number: Number(pack[1] ?? pack[2]), unit: PACK, measure: PACK }, pack[0]];

  const quantity = matchAt(QUANTITY, text, at);
  if (!quantity) return undefined;
  const [written, digits = '', space, word = '', rate, sign] = quantity;
  if (isInCode && word.length === 1) return undefined;
  if (space && ALSO_WORDS.has(word) && !(word === 'in' && digits.includes('.'))) return undefined;
  // Shops type one apostrophe for inches more often than for feet.
  const unit = unitNamed(sign?.replace(/^['’]$/, '"') ?? word);
  return unit && [amountOf(numberOf(digits), unit, rate), written];
}

const factorOf = memoized((symbol: string) => convertUnit(1, symbol, unitNamed(symbol)?.standard ?? '') ?? Number.NaN);

export function isSameAmount(a: Amount, b: Amount): boolean {
  if (a.measure !== b.measure) return false;
  if (a.unit !== b.unit) {
    const [x, y] = [a.number * factorOf(a.unit), b.number * factorOf(b.unit)];
    return Math.abs(x - y) <= CONVERSION_ERROR * Math.max(x, y);
  }
  const [low, high] = [Math.min(a.number, b.number), Math.max(a.number, b.number)];
  return low === high || (low >= OFTEN_CUT.from && low === Math.trunc(high) && OFTEN_CUT.units.includes(a.unit));
}
