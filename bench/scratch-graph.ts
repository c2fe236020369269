import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withDatabase } from '../src/database/with-database.js';
import type { Graph } from '../src/graph/graph.js';
import { type OfferRecord, offerRecorder } from '../src/offers/offer-records.js';
import { readOffers } from '../src/offers/read-offers.js';
import { readSettings } from '../src/settings.js';

/** A Neo4j in a temporary folder: never the user's, since it gets emptied. */
export async function withScratchGraph(
  work: (graph: Graph) => Promise<void>,
  onceStopped?: (dataFolder: string) => void,
): Promise<void> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'sluice-bench-'));
  await withDatabase(readSettings({ SLUICE_DATA_DIR: folder.path, XDG_CACHE_HOME: process.env.XDG_CACHE_HOME }), work);
  onceStopped?.(folder.path);
}

export const IS_DATA = 'NOT (node:Migration OR node:Counter)';

export async function emptyGraph(graph: Graph): Promise<void> {
  const deleteSome = `MATCH (node) WHERE ${IS_DATA} WITH node LIMIT 5000 DETACH DELETE node RETURN true LIMIT 1`;
  while ((await graph.write(deleteSome)).length > 0);
}

export function recordsOf(text: string): OfferRecord[] {
  const recordOf = offerRecorder();
  return [...readOffers(text)].flatMap((row) => ('value' in row ? recordOf(row.value) : []));
}
