import type { RecordContent } from '../resolve/types.js';

/** Neo4j answers null for what is missing; the rest of the code leaves it out. */
export function withoutNulls<T>(row: object): T {
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)) as T;
}

/** A property cannot hold a map, so these are JSON text. */
const JSON_FIELDS = ['specs', 'variants', 'evidence'] as const;
const PLAIN_FIELDS = [
  ...(['domain', 'url', 'language', 'canonicalUrl', 'translations', 'name', 'description', 'brand', 'sku'] as const),
  ...(['mpn', 'gtin', 'price', 'regularPrice', 'currency', 'period', 'availability', 'images', 'category'] as const),
  ...(['isRow', 'isImported', 'offerId', 'mergedId'] as const),
] satisfies (keyof RecordContent)[];

/** For a map projection of a record: `record {${RECORD_CONTENT}}`. */
export const RECORD_CONTENT: string = [...PLAIN_FIELDS, ...JSON_FIELDS].map((field) => `.${field}`).join(', ');

/** Every field is named, so that `SET +=` removes what the page no longer shows. */
export function recordProperties(content: RecordContent): Record<string, unknown> {
  return Object.fromEntries([
    ...PLAIN_FIELDS.map((field) => [field, content[field] ?? null]),
    ...JSON_FIELDS.map((field) => [field, content[field] ? JSON.stringify(content[field]) : null]),
  ]) as Record<string, unknown>;
}

export function recordFrom<T extends RecordContent>(row: object): T {
  const record = withoutNulls<Record<string, unknown>>(row);
  for (const field of JSON_FIELDS) if (field in record) record[field] = JSON.parse(record[field] as string);
  return record as T;
}
