import { messageOf } from '../errors.js';
import { unguarded } from '../export/formula-guard.js';
import { toCurrency } from '../values/currency.js';
import { type Field, fieldColumns } from './columns.js';
import { readTable } from './csv-table.js';
import { decimalMarkIn, readPriceCell, withDecimalPoint } from './number-cells.js';
import type { Row } from './row.js';

const CODE_FIELDS: Field[] = ['id', 'gtin', 'mpn', 'sku'];
const ROUNDED_CODE = /^\d(?:[.,]\d+)?E\+\d+$/i;

/** `="0123"` and `'0123` are how spreadsheets are made to keep a code as it is. */
function readCode(field: Field, cell: string): string {
  if (!ROUNDED_CODE.test(cell)) return cell.replace(/^="(.*)"$|^'/, '$1');
  throw new Error(`a spreadsheet has rounded the ${field} to ${cell}. Format that column as text, and enter it again`);
}

const NOT_JSON = {
  attributes: 'attributes must be JSON, such as {"colour": "red"}. Or give each a column of its own',
  variants: 'variants must be JSON, such as [{"name": "Red", "price": 12.5}]',
};

function readJson(field: keyof typeof NOT_JSON, cell: string | undefined): object | undefined {
  try {
    return cell ? (JSON.parse(cell) as object) : undefined;
  } catch {
    throw new Error(NOT_JSON[field]);
  }
}

/** The rows of a table as offers, not yet checked. A column that is no field of an offer is an attribute. */
export function* csvRows(text: string): Generator<Row<unknown>> {
  const { header, rows } = readTable(text);
  const columns = fieldColumns(header);
  const fieldIndexes = new Set(columns.values());
  const attributeColumns = [...header.entries()].filter(([index, heading]) => heading && !fieldIndexes.has(index));
  const priceColumn = columns.get('price') ?? -1;
  const mark = decimalMarkIn(rows.map(({ cells }) => cells?.[priceColumn] ?? ''));
  // An export's attributes keep their decimal points, though a spreadsheet has given its prices commas.
  const attributeMark = columns.has('mergedId') ? undefined : mark;
  const currencyOfHeading = toCurrency(/[([](.*)[)\]]/.exec(header[priceColumn] ?? '')?.[1]);

  function offerOf(cells: string[] | undefined): object {
    if (!cells) throw new Error('a quote is opened and never closed');
    if (cells.slice(header.length).some(Boolean)) {
      throw new Error('it has more cells than the header. Put quotes around a value that holds the separator');
    }
    const offer: Partial<Record<Field, string>> = {};
    for (const [field, index] of columns) {
      const cell = cells[index] ?? '';
      const text = unguarded(cell);
      offer[field] = CODE_FIELDS.includes(field) && text === cell ? readCode(field, cell) : text;
    }
    const { price, currency = currencyOfHeading } = readPriceCell(offer.price ?? '', mark);
    const attributes = attributeColumns.flatMap(([index, heading]) =>
      cells[index]
        ? [[heading.replace(/^attributes\./i, ''), withDecimalPoint(unguarded(cells[index]), attributeMark)]]
        : [],
    );
    return {
      ...offer,
      price,
      currency: offer.currency || currency,
      regularPrice: readPriceCell(offer.regularPrice ?? '', mark).price,
      variants: readJson('variants', offer.variants),
      attributes: { ...readJson('attributes', offer.attributes), ...Object.fromEntries(attributes) },
    };
  }

  for (const { line, cells } of rows) {
    try {
      yield { line, value: offerOf(cells) };
    } catch (error) {
      yield { line, problem: messageOf(error) };
    }
  }
}
