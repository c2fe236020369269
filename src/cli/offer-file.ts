import { log } from '../log.js';
import { type OfferRecord, offerRecorder } from '../offers/offer-records.js';
import { readOffers } from '../offers/read-offers.js';
import { readText } from './read-text.js';

export interface OfferFlags {
  encoding?: string;
}

/** A file's offers as records, in order. Each bad row is reported as it is reached, and makes the exit status 1. */
export async function readOfferFile(
  file: string,
  { encoding }: OfferFlags,
): Promise<Iterable<OfferRecord | { error: string }>> {
  const rows = readOffers(await readText(file, encoding));
  const recordOf = offerRecorder();
  function* records(): Generator<OfferRecord | { error: string }> {
    for (const row of rows) {
      if ('value' in row) yield recordOf(row.value);
      else {
        const error = `${file}, line ${row.line}: ${row.problem}.`;
        log(error);
        process.exitCode = 1;
        yield { error };
      }
    }
  }
  return records();
}
