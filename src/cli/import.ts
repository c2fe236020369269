import { withDatabase } from '../database/with-database.js';
import { log, progressBar } from '../log.js';
import { importRecords, withoutCrawled } from '../offers/import-records.js';
import type { OfferRecord } from '../offers/offer-records.js';
import type { Settings } from '../settings.js';
import { type OfferFlags, readOfferFile } from './offer-file.js';

/** A file is checked whole, in memory, before any of it is stored. */
const MAX_OFFERS = 1_000_000;

export async function importFile(file: string, flags: OfferFlags, settings: Settings): Promise<void> {
  const records = new Map<string, OfferRecord>();
  const summary = { imported: 0, repeated: 0, refused: 0 };
  for (const row of await readOfferFile(file, flags, MAX_OFFERS)) {
    if ('error' in row) summary.refused += 1;
    else {
      summary[records.has(row.id) ? 'repeated' : 'imported'] += 1;
      records.set(row.id, row);
    }
  }
  if (records.size > 0) {
    await withDatabase(settings, async (graph) => {
      const stored = await withoutCrawled(graph, [...records.values()]);
      const crawled = records.size - stored.length;
      if (crawled > 0) log(`${crawled} offers came from this graph's own crawls, and are left as those found them.`);
      summary.imported -= crawled;
      summary.repeated += crawled;
      const bar = progressBar('{bar} {value} of {total} offers');
      bar.start(stored.length, 0);
      await importRecords(graph, stored, (count) => bar.increment(count)).finally(() => bar.stop());
    });
  }
  console.log(JSON.stringify(summary));
}
