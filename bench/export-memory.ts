// The time and the peak memory of `sluice export`, on Linux, at sizes ten times apart: npm run bench:export -- [PRODUCTS...]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { batchesOf } from '../src/collections.js';
import { ensureSellers } from '../src/graph/companies.js';
import type { Graph } from '../src/graph/graph.js';
import { writeRecords } from '../src/graph/records.js';
import type { OfferRecord } from '../src/offers/offer-records.js';
import { packagePath } from '../src/package.js';
import { BATCH_SIZE } from '../src/resolve/resolver.js';
import { generatedOffers } from './generated-offers.js';
import { secondsOf } from './run-bench.js';
import { recordsOf, withScratchGraph } from './scratch-graph.js';

/** Left alone, V8 collects less often the longer it runs, which looks like growth. */
const HEAP_LIMIT = '--max-old-space-size=64';
const RUNS = [
  { flags: [], stallSeconds: 0 },
  { flags: [], stallSeconds: 10 },
  { flags: ['--format', 'csv', '--query', 'steel', '--filter', 'price<=300'], stallSeconds: 0 },
];

/** Each record becomes a product of its own, which is much quicker than merging. */
async function addProducts(graph: Graph, records: OfferRecord[]): Promise<void> {
  for (const batch of batchesOf(records, BATCH_SIZE)) {
    await ensureSellers(
      graph,
      batch.flatMap(({ seller }) => seller ?? []),
    );
    const writes = batch.map(({ id, seller, content }) => ({ id, sellerId: seller?.id, content }));
    const rows = writes.map(({ id, sellerId: companyId, content: { price, currency } }) => ({
      id,
      offers: JSON.stringify([{ companyId, price, currency }]),
    }));
    await graph.transaction((run) => writeRecords(run, writes));
    await graph.write(
      `UNWIND $rows AS row MATCH (record:Record {id: row.id})
       CREATE (record)-[:DESCRIBES]->(product:Product {id: replace(row.id, 'record', 'product'), offers: row.offers})
       SET product += record {.name, .description, .domain, .brand, .category, .price, .currency, .firstSeen, codes: []}`,
      { rows },
    );
  }
}

async function measure({ address }: Graph, { flags, stallSeconds }: (typeof RUNS)[number]): Promise<string> {
  const child = spawn(process.execPath, [HEAP_LIMIT, packagePath('dist/src/cli/main.js'), 'export', ...flags], {
    env: { NEO4J_URI: address.uri, NEO4J_PASSWORD: address.password },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let [kilobytes, bytes] = [0, 0];
  const seconds = await secondsOf(async () => {
    await sleep(1000 * stallSeconds);
    child.stdout.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (child.exitCode !== null) return;
      kilobytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1] ?? kilobytes);
    });
    await once(child, 'close');
  });
  return `${(bytes / 2 ** 20).toFixed(0)} MB written in ${seconds.toFixed(1)} s, peak ${(kilobytes / 1024).toFixed(0)} MB`;
}

await withScratchGraph(async (graph) => {
  const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [5000, 50_000];
  const records = recordsOf(generatedOffers(Math.max(...sizes)));
  for (const [at, size] of sizes.entries()) {
    await addProducts(graph, records.slice(sizes[at - 1], size));
    for (const run of RUNS) {
      console.log(
        `${size} products, [${run.flags.join(' ')}], reader ${run.stallSeconds} s late: ${await measure(graph, run)}`,
      );
    }
  }
});
