import { digestOf } from '../ids.js';
import type { RecordContent } from '../resolve/types.js';
import type { Run } from './graph.js';
import { recordProperties } from './properties.js';
import { AS_PENDING } from './resolution.js';

export interface RecordWrite {
  id: string;
  /** The stored page that shows it. An imported offer has none. */
  pageId?: string;
  /** The stored company that lists an imported offer. */
  sellerId?: string;
  content: RecordContent;
}

/**
 * Stores records. One that is new, has changed or has come back becomes pending.
 * A record that is given several times is shown by each of the pages, and has the last content.
 */
export async function writeRecords(run: Run, records: RecordWrite[]): Promise<void> {
  if (records.length === 0) return;
  const rows = [...Map.groupBy(records, ({ id }) => id).values()].map((writes) => {
    const { id, sellerId, content } = writes.at(-1) as RecordWrite;
    const pageIds = writes.flatMap(({ pageId }) => pageId ?? []);
    return { id, pageIds, sellerId, properties: { ...recordProperties(content), digest: digestOf(content) } };
  });
  await run(
    `UNWIND $rows AS row
     MERGE (record:Record {id: row.id}) ON CREATE SET record.firstSeen = datetime()
     SET record.lastSeen = datetime()
     WITH record, row
     CALL (record, row) { UNWIND row.pageIds AS id MATCH (page:Page {id: id}) MERGE (page)-[:SHOWS]->(record) }
     CALL (record, row) { MATCH (seller:Company {id: row.sellerId}) MERGE (seller)-[:LISTS]->(record) }
     WITH record, row.properties AS given
     WHERE record.goneAt IS NOT NULL OR coalesce(record.digest, '') <> given.digest
     WITH record, given, given.price IS NOT NULL AND any(field IN ['price', 'currency', 'period']
       WHERE coalesce(record[field], '') <> coalesce(given[field], '')) AS hasNewPrice
     SET record += given, ${AS_PENDING}
     REMOVE record.goneAt, record.isMisread
     WITH record WHERE hasNewPrice
     CREATE (record)-[:HAD_PRICE]->(:PricePoint {
       price: record.price, currency: record.currency, period: record.period, seenAt: datetime()
     })`,
    { rows },
  );
}
