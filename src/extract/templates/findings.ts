// Values that do not come from the rankers: each with its evidence, and with the pointer that finds it again.
import type { ProductArea } from '../product/area/product-area.js';
import type { Found } from '../product/found.js';
import type { Shown } from '../product/price/candidates.js';
import type { Fields } from '../product/read-product.js';
import { askingPrices, findPassage, findPhrase, type Quote } from './find-value.js';
import { pointerToPrice, pointerToText, priceAt, textAt } from './pointers.js';
import type { Pointer, TaughtField } from './types.js';

export type Source = Pick<Found<unknown>, 'method' | 'confidence'>;

export interface Finding {
  field: TaughtField;
  /** A price brings its currency and period. */
  fields: Fields;
  pointer?: Pointer;
}

export const quoted = ({ text, lines: [{ element }] }: Quote, source: Source): Found<string> => ({
  value: text,
  text,
  element,
  ...source,
});

export function pricesFrom(
  { page }: ProductArea,
  { amount, currency, period, element, start, end }: Shown,
  source: Source,
): Fields {
  const found = <T>(value: T | undefined): Found<T> | undefined =>
    value === undefined ? undefined : { value, text: page.text.slice(start, end), element, ...source };
  return { price: found(amount), period: found(period), ...(currency && { currency: found(currency) }) };
}

/** Where the product's area shows the value. Names and descriptions are not taken from links. */
export function findValue(
  area: ProductArea,
  field: TaughtField,
  value: string | number,
  source: Source,
): Finding | undefined {
  if (field === 'price') {
    const price = askingPrices(area).find(({ amount }) => amount === value);
    return price && { field, fields: pricesFrom(area, price, source), pointer: pointerToPrice(area, price) };
  }
  const lines = area.lines.filter(({ clickable }) => !clickable || field === 'brand');
  const quote = (field === 'description' ? findPassage : findPhrase)(lines, String(value));
  return quote && { field, fields: { [field]: quoted(quote, source) }, pointer: pointerToText(area, field, quote) };
}

export function readByPointer(
  area: ProductArea,
  field: TaughtField,
  pointer: Pointer,
  boilerplate: number[],
  source: Source,
): Fields {
  if (field === 'price') {
    const price = priceAt(area, pointer);
    return price ? pricesFrom(area, price, source) : {};
  }
  const quote = textAt(area, field, pointer, boilerplate);
  return quote ? { [field]: quoted(quote, source) } : {};
}
