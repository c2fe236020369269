import { csv } from './csv.js';
import { jsonLd } from './json-ld.js';
import { type ExportedProduct, exportedProduct } from './products.js';
import type { SourceProduct } from './source.js';

async function* jsonLines(batches: AsyncIterable<ExportedProduct[]>): AsyncGenerator<string> {
  for await (const products of batches) yield products.map((product) => `${JSON.stringify(product)}\n`).join('');
}

/** By the file's extension. */
export const FORMATS = {
  jsonl: { name: 'JSON Lines', mediaType: 'application/jsonl', write: jsonLines },
  csv: { name: 'CSV', mediaType: 'text/csv;charset=utf-8', write: csv },
  jsonld: { name: 'schema.org JSON-LD', mediaType: 'application/ld+json', write: jsonLd },
};

export type Format = keyof typeof FORMATS;

type Batches = AsyncIterable<SourceProduct[]> | Iterable<SourceProduct[]>;

async function* exported(batches: Batches): AsyncGenerator<ExportedProduct[]> {
  for await (const products of batches) if (products.length > 0) yield products.map(exportedProduct);
}

/** The file's text, piece by piece. The next batch is read only when the next piece is asked for. */
export function formatProducts(format: Format, batches: Batches): AsyncGenerator<string> {
  return FORMATS[format].write(exported(batches));
}
