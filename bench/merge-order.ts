// Imports the same offers in several orders and by several workers, and counts the products that differ from `dedupe`'s:
// npm run bench:order -- [FILE]
import { readText } from '../src/cli/read-text.js';
import { batchesOf } from '../src/collections.js';
import { idsOf } from '../src/ids.js';
import { importRecords } from '../src/offers/import-records.js';
import { dedupeRecords } from '../src/resolve/dedupe.js';
import { generatedOffers, shuffled } from './generated-offers.js';
import { runBench } from './run-bench.js';
import { emptyGraph, recordsOf, withScratchGraph } from './scratch-graph.js';

const OFFERS_AT_ONCE = 100;

await runBench(async () => {
  const [file] = process.argv.slice(2);
  const records = recordsOf(file ? await readText(file) : generatedOffers(5000));
  const clusters = await dedupeRecords(
    records.map(({ id, seller, content }) => ({ ...content, id, source: seller?.id })),
  );
  const expected = new Set(clusters.map((cluster) => idsOf(cluster).sort().join()));
  console.log(`dedupe: ${records.length} offers, ${expected.size} products`);

  await withScratchGraph(async (graph) => {
    for (const [seed, workers] of [1, 1, 2, 4].entries()) {
      const batches = batchesOf(shuffled(records, seed), OFFERS_AT_ONCE);
      await Promise.all(
        Array.from({ length: workers }, async () => {
          for (const batch of batches) await importRecords(graph, batch);
        }),
      );
      const products = await graph.read<{ ids: string[] }>(
        'MATCH (product:Product) RETURN [(product)<-[:DESCRIBES]-(record) | record.id] AS ids',
      );
      const differing = products.filter(({ ids }) => !expected.has(ids.sort().join())).length;
      console.log(`Order ${seed + 1}, ${workers} at once: ${products.length} products, of which ${differing} differ`);
      await emptyGraph(graph);
    }
  });
});
