import { SluiceError } from '../errors.js';
import { numberedLines } from '../lines.js';
import { csvRows } from './csv-rows.js';
import { Offer, problemsOf } from './offer.js';
import type { Row } from './row.js';

/** Search and Neo4j index these, and Neo4j refuses a long key. */
const MAX_CHARS = [
  ['name', 2000],
  ['category', 1000],
  ['brand', 200],
  ['source', 200],
] as const;
const MAX_ATTRIBUTES = 500;
const MAX_VARIANTS = 2000;

/** Of `.xlsx` and `.ods` files, and of `.xls`. */
const WORKBOOK_STARTS = ['PK\u0003', 'ÐÏ\u0011'];

/** A line of a description in CSV may start with a brace too, but its quotes are doubled. */
const LINE_OF_JSON = /^[ \t]*\{\s*"[^"]+"\s*:/m;

function* jsonRows(text: string): Generator<Row<unknown>> {
  for (const { number: line, text: json } of numberedLines(text)) {
    let value: unknown;
    try {
      value = JSON.parse(json);
    } catch {
      yield { line, problem: 'it is not JSON. Each line must hold one whole offer' };
      continue;
    }
    // An exported product lists its offers.
    const { offers } = (value ?? {}) as { offers?: unknown };
    for (const offer of Array.isArray(offers) ? offers : [value]) yield { line, value: offer };
  }
}

function checked({ line, value }: { line: number; value: unknown }): Row<Offer> {
  const { data: offer, error } = Offer.safeParse(value);
  if (error) return { line, problem: problemsOf(error, 'the offer') };
  const overlong = MAX_CHARS.find(([field, most]) => (offer[field]?.length ?? 0) > most);
  if (overlong) return { line, problem: `${overlong[0]} is longer than ${overlong[1]} characters` };
  const { variants = [] } = offer;
  if (variants.length > MAX_VARIANTS) return { line, problem: `it has more than ${MAX_VARIANTS} variants` };
  if ([offer, ...variants].some(({ attributes = {} }) => Object.values(attributes).flat().length > MAX_ATTRIBUTES)) {
    return { line, problem: `it has more than ${MAX_ATTRIBUTES} attributes` };
  }
  return { line, value: offer };
}

function rowsOf(text: string): Iterable<Row<unknown>> {
  const start = text.trimStart().slice(0, 1000);
  if (WORKBOOK_STARTS.some((mark) => start.startsWith(mark)))
    throw new SluiceError('UNREADABLE', 'This is a workbook. Save it as CSV.');
  if (/^\[\s*\{/.test(start)) {
    throw new SluiceError('UNREADABLE', "This is a JSON array. Write one offer on each line, as `jq -c '.[]'` does.");
  }
  return start === '' || start.startsWith('{') || LINE_OF_JSON.test(start) ? jsonRows(text) : csvRows(text);
}

/** The offers of a text in JSON Lines or CSV, in order. A bad one costs only itself. */
export function* readOffers(text: string): Generator<Row<Offer>> {
  for (const row of rowsOf(text)) yield 'problem' in row ? row : checked(row);
}
