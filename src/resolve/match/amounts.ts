import { memoized } from '../../collections.js';
import { matchAt } from '../../values/phrase-patterns.js';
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
/** Shops write `32"` for `31.5"`, and `14 MP` for `14.7 MP`. */
const OFTEN_ROUNDED = ['in', 'MP', 'GB'];
const LEAST_ROUNDED = 10;
/** Units that are everyday words too, and count only where they touch their number. */
const ALSO_WORDS = new Set(['in', 'an', 's', 't', 'h', 'um', 'min', 'tag']);

const WORD_END = String.raw`(?![\p{L}\d])`;
const PACK_SIZE = new RegExp(
  String.raw`(?:(?:${VOCABULARY.beforeCount.join('|')}) (\d{1,4})|(\d{1,4})[ -]?(?:${VOCABULARY.afterCount.join('|')}))${WORD_END}`,
  'uy',
);
/** The `24 x` of `24 x 330 ml`. In `2 x 8 GB` or `86 x 54 mm` it is no pack. */
const MULTIPACK = new RegExp(String.raw`(\d{1,3}) ?[x×](?= ?\d[\d.,]{0,6} ?(?:ml|cl|l|g|kg|oz)${WORD_END})`, 'uy');
const QUANTITY = new RegExp(
  String.raw`((?!0\d)\d{1,9}(?:[.,]\d{1,4})?)(?:([ -]?)(\p{L}{1,12}[23]?)${WORD_END}(\/[sh])?| ?(["”“″%]|''|['’](?!s)))`,
  'uy',
);

/** `1,299` and `1.500` are thousands. `1,5` and `1.125` are not. */
export function numberOf(written: string): number {
  return Number(written.replace(/^([1-9]\d{0,2})(?:,(?=\d{3}$)|\.(?=\d\d0$))/, '$1').replace(',', '.'));
}

export function packOf(number: number): Amount {
  return { number, unit: PACK, measure: PACK };
}

export function amountOf(number: number, { symbol, standard }: Unit, rate = ''): Amount {
  return { number, unit: symbol + rate, measure: standard + rate };
}

/** The amount that starts there in a folded text, and how it is written. The `256g` of `SDX-256G` is no weight. */
export function amountAt(text: string, at: number, isInCode: boolean): [Amount, string] | undefined {
  const pack = matchAt(PACK_SIZE, text, at) ?? matchAt(MULTIPACK, text, at);
  if (pack) return [packOf(Number(pack[1] ?? pack[2])), pack[0]];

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

/** Whether one is the other without its decimals. */
export function isRounding(a: number, b: number): boolean {
  return Math.min(a, b) >= LEAST_ROUNDED && Math.abs(a - b) < 1 && Number.isInteger(a) !== Number.isInteger(b);
}

export function isSameAmount(a: Amount, b: Amount): boolean {
  if (a.measure !== b.measure) return false;
  if (a.unit !== b.unit) {
    const [x, y] = [a.number * factorOf(a.unit), b.number * factorOf(b.unit)];
    return Math.abs(x - y) <= CONVERSION_ERROR * Math.max(x, y);
  }
  return a.number === b.number || (OFTEN_ROUNDED.includes(a.unit) && isRounding(a.number, b.number));
}
