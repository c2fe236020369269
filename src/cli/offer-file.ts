import { SluiceError } from '../errors.js';
import { log } from '../log.js';
import { droppedFields, type OfferRecord, offerRecorder } from '../offers/offer-records.js';
import { readOffers } from '../offers/read-offers.js';
import { readText } from './read-text.js';

export interface OfferFlags {
  encoding?: string;
}

/** A file's offers as records, in order. Each bad row is reported, and makes the exit status 1. */
export async function readOfferFile(
  file: string,
  { encoding }: OfferFlags,
  maxOffers: number,
): Promise<(OfferRecord | { error: string })[]> {
  const recordOf = offerRecorder();
  const dropped: { field: string; line: number }[] = [];
  const results = Array.from(readOffers(await readText(file, encoding)), (row, index) => {
    if (index === maxOffers) throw new SluiceError('TOO_LARGE', `${file} holds more than ${maxOffers} offers.`);
    if ('problem' in row) return { error: `${file}, line ${row.line}: ${row.problem}.` };
    const record = recordOf(row.value);
    for (const field of droppedFields(row.value, record.content)) dropped.push({ field, line: row.line });
    return record;
  });

  for (const result of results) {
    if (!('error' in result)) continue;
    log(result.error);
    process.exitCode = 1;
  }
  for (const [field, [first, ...more]] of Map.groupBy(dropped, (drop) => drop.field)) {
    const others = more.length > 0 ? ` and ${more.length} more` : '';
    log(`${file}, line ${first?.line}${others}: the ${field} is not valid or not clear. The offer is read without it.`);
  }
  return results;
}
