import { CsvError, type Info, parse } from 'csv-parse/sync';
import { SluiceError } from '../errors.js';
import { numberedLines } from '../lines.js';
import { fieldColumns } from './columns.js';

export interface Table {
  header: string[];
  /** A row whose quote is never closed has no cells. */
  rows: { line: number; cells?: string[] }[];
}

const DELIMITERS = [',', ';', '\t', '|'];
/** A title and notes may stand above the header. */
const HEADER_WITHIN = { lines: 30, chars: 100_000 };

/** Starts again on the line after a quote that is never closed, which would swallow the rows that follow. */
function parseRows(text: string, delimiter: string): Table['rows'] {
  const bytes = Buffer.from(`${text.replace(/\r\n?/g, '\n')}\n`);
  const options = { delimiter, record_delimiter: '\n', relax_column_count: true };
  const rows: Table['rows'] = [];
  let [line, offset] = [1, 0];
  while (offset < bytes.length) {
    const [firstLine, start] = [line, offset];
    function addRow(cells: string[], read: Info): null {
      // A bare inch mark is fine, but a row of several lines must be quoted by the rules, or this throws.
      if (firstLine + read.lines > line + 1) parse(bytes.subarray(offset, start + read.bytes), options);
      rows.push({ line, cells: cells.map((cell) => cell.trim()) });
      [line, offset] = [firstLine + read.lines, start + read.bytes];
      return null;
    }
    try {
      parse(bytes.subarray(start), { ...options, relax_quotes: true, on_record: addRow });
      break;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      rows.push({ line });
      [line, offset] = [line + 1, bytes.indexOf('\n', offset) + 1];
    }
  }
  return rows;
}

function noHeader(): SluiceError {
  return new SluiceError(
    'UNREADABLE',
    'This is neither JSON Lines, nor CSV whose header has a column "name" or "title".',
  );
}

/** The header is the line, and its delimiter the one, with which the most fields are named, the name among them. */
function findHeader(text: string): { line: number; delimiter: string } {
  let best = { line: 0, delimiter: '', fields: 0 };
  for (const { number, text: line } of numberedLines(text.slice(0, HEADER_WITHIN.chars)).slice(
    0,
    HEADER_WITHIN.lines,
  )) {
    for (const delimiter of DELIMITERS) {
      const columns = fieldColumns(line.split(delimiter));
      // An export's header is known by its own columns, and its rows may hold the word `name`.
      if (columns.has('mergedFields') && !columns.has('name')) throw noHeader();
      if (columns.has('name') && columns.size > best.fields) best = { line: number, delimiter, fields: columns.size };
    }
  }
  if (best.fields > 0) return best;
  throw noHeader();
}

export function readTable(text: string): Table {
  const { line, delimiter } = findHeader(text);
  const [{ cells: header = [] } = {}, ...rows] = parseRows(text, delimiter).filter((row) => row.line >= line);
  const isRow = (cells: string[]): boolean => cells.some(Boolean) && cells.join() !== header.join();
  return { header, rows: rows.filter(({ cells }) => !cells || isRow(cells)) };
}
