import { CURRENCY_SIGNS, toCurrency } from '../values/currency.js';
import { type DecimalMark, isAmbiguous, parseNumber } from '../values/number.js';

const NUMBER = /\d(?:[\d.,\s'’]{0,30}\d)?|[.,]\d{1,2}/;
/** What people type for a price that they do not know. */
const NO_PRICE = /^(?:[-–—?]*|#?n\/?a|null|none|poa|(?:price )?on request)$/i;
const LANGUAGE_WITH_MARK = { '.': 'en', ',': 'de' };

/** The decimal mark that a column's prices show, if they agree on one. */
export function decimalMarkIn(cells: string[]): DecimalMark | undefined {
  const marks = new Set(cells.flatMap((cell) => /([.,])\d\d?$/.exec(NUMBER.exec(cell)?.[0] ?? '')?.[1] ?? []));
  return marks.size === 1 ? ([...marks][0] as DecimalMark) : undefined;
}

/** In a file of decimal commas, `1.500 g` is 1500 g and `1,250 kg` is 1.25 kg. Other numbers read only one way. */
export function withDecimalPoint(cell: string, mark: DecimalMark | undefined): string {
  if (mark !== ',') return cell;
  return cell.replace(NUMBER, (written) => (isAmbiguous(written) ? String(parseNumber(written, 'de')) : written));
}

/** Reads `12.5`, `1.299,00 €` or `USD 1,299`. Throws where that would be a guess. */
export function readPriceCell(cell: string, mark: DecimalMark | undefined): { price?: number; currency?: string } {
  if (NO_PRICE.test(cell)) return {};
  if (/^\d(?:\.\d+)?E\+\d\d$/.test(cell)) return { price: Number(cell) };
  const [written = ''] = NUMBER.exec(cell) ?? [];
  const sign = cell
    .replace(written, '')
    .replace(/[.,][-–]/, '')
    .trim();
  const price = parseNumber(written, mark && LANGUAGE_WITH_MARK[mark]);
  if (price === undefined || (sign && !toCurrency(sign) && !CURRENCY_SIGNS.includes(sign))) {
    throw new Error(`price "${cell}" is not an amount such as 12.50`);
  }
  if (!mark && isAmbiguous(written)) {
    throw new Error(`price "${cell}" can be read in two ways. Write it with two decimals, or with no separator`);
  }
  return { price, currency: toCurrency(sign) };
}
