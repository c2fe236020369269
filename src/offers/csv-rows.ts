import { messageOf } from '../errors.js';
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

function readAttributes(cell: string | undefined): object {
  try {
    return { ...(JSON.parse(cell || '{}') as object) };
  } catch {
    throw new Error('attributes must be JSON, such as {"colour": "red"}. Or give each a column of its own');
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
  const currencyOfHeading = toCurrency(/[([](.*)[)\]]/.exec(header[priceColumn] ?? '')?.[1]);

  function offerOf(cells: string[] | undefined): object {
    if (!cells) throw new Error('a quote is opened and never closed');
    if (cells.slice(header.length).some(Boolean)) {
      throw new Error('it has more cells than the header. Put quotes around a value that holds the separator');
    }
    const offer: Partial<Record<Field, string>> = {};
    for (const [field, index] of columns) {
      const cell = cells[index] ?? '';
      offer[field] = CODE_FIELDS.includes(field) ? readCode(field, cell) : cell;
    }
    const { price, currency = currencyOfHeading } = readPriceCell(offer.price ?? '', mark);
    const attributes = attributeColumns.flatMap(([index, heading]) =>
      cells[index] ? [[heading.replace(/^attributes\./i, ''), withDecimalPoint(cells[index], mark)]] : [],
    );
    return {
      ...offer,
      price,
      currency: offer.currency || currency,
      attributes: { ...readAttributes(offer.attributes), ...Object.fromEntries(attributes) },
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
