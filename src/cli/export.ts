import { pipeline } from 'node:stream/promises';
import { withDatabase } from '../database/with-database.js';
import { type Format, formatProducts } from '../export/formats.js';
import { withRecords } from '../export/stored-products.js';
import { type Criteria, scanProducts } from '../search/scan.js';
import { checkRequest } from '../search/search.js';
import type { Settings } from '../settings.js';
import { filtersOf } from './filter-flags.js';

export interface ExportFlags extends Omit<Criteria, 'filters'> {
  format: Format;
  filter?: string[];
}

export async function exportProducts({ format, filter = [], ...rest }: ExportFlags, settings: Settings): Promise<void> {
  const criteria = { ...rest, filters: filtersOf(filter) };
  checkRequest({ ...criteria, type: 'PRODUCT', first: 0 });
  await withDatabase(settings, async ({ read }) => {
    const products = withRecords(read, await scanProducts(read, criteria));
    await pipeline(formatProducts(format, products), process.stdout, { end: false });
  });
}
