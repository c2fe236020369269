import { countIn, mostCountedFirst } from '../collections.js';
import { isAmbiguous } from '../values/number.js';
import { guarded } from './formula-guard.js';
import type { ExportedOffer, ExportedProduct } from './products.js';

const FIELDS = [
  ...(['id', 'source', 'name', 'brand', 'category', 'price', 'regularPrice', 'currency', 'period'] as const),
  ...(['availability', 'gtin', 'mpn', 'sku', 'url', 'image', 'domain', 'description'] as const),
  ...(['variants', 'mergedId', 'mergedFields'] as const),
] satisfies (keyof ExportedOffer)[];
const ATTRIBUTE_COLUMNS = 30;
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

function cellOf(value: string | number | object | undefined = ''): string {
  // `1.459` could be read as 1,459.
  if (typeof value === 'number') return isAmbiguous(String(value)) ? `${value}0` : String(value);
  const text = guarded(typeof value === 'string' ? value : JSON.stringify(value));
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const lineOf = (values: Parameters<typeof cellOf>[0][]): string => `${values.map(cellOf).join(',')}\r\n`;

function commonKeys(products: ExportedProduct[]): string[] {
  const counts = new Map<string, number>();
  for (const { attributes = {} } of products.flatMap(({ offers }) => offers)) {
    for (const key of Object.keys(attributes)) countIn(counts, key);
  }
  return mostCountedFirst(counts).slice(0, ATTRIBUTE_COLUMNS);
}

function rowOf(offer: ExportedOffer, keys: string[]): string {
  const others = new Map(Object.entries(offer.attributes ?? {}));
  const inColumns = keys.map((key) => {
    const value = others.get(key);
    return typeof value === 'string' && others.delete(key) ? value : undefined;
  });
  const rest = others.size > 0 ? Object.fromEntries(others) : undefined;
  return lineOf([...FIELDS.map((field) => offer[field]), ...inColumns, rest]);
}

const headerOf = (keys: string[]): string =>
  BYTE_ORDER_MARK + lineOf([...FIELDS, ...keys.map((key) => `attributes.${key}`), 'attributes']);

/** A row for each offer. The commonest attributes of the first batch get columns, and the last column has the rest. */
export async function* csv(batches: AsyncIterable<ExportedProduct[]>): AsyncGenerator<string> {
  let columns: string[] | undefined;
  for await (const products of batches) {
    const keys = columns ?? commonKeys(products);
    if (!columns) yield headerOf(keys);
    columns = keys;
    yield products.flatMap(({ offers }) => offers.map((offer) => rowOf(offer, keys))).join('');
  }
  if (!columns) yield headerOf([]);
}
