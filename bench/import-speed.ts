// Times an import, from text to merged products, beside plain batched Cypher that writes the graph which it made:
// npm run bench:import -- [OFFERS]
import { batchesOf } from '../src/collections.js';
import type { Graph } from '../src/graph/graph.js';
import { importRecords } from '../src/offers/import-records.js';
import { generatedOffers } from './generated-offers.js';
import { secondsOf } from './run-bench.js';
import { emptyGraph, IS_DATA, recordsOf, withScratchGraph } from './scratch-graph.js';

/** The best counts: the first warms Java up, and any may share the machine. */
const ROUNDS = 3;
const ROWS_AT_ONCE = 5000;

type Seconds = Record<'sluice' | 'plain' | 'withoutKeys', number>;

const keyOf = (label: string): string => (label === 'Block' ? 'key' : 'id');

/** Each statement of the plain writer, with its rows. Price points have no key, and are made with their relationship. */
async function statementsFor(graph: Graph): Promise<[string, object[]][]> {
  const nodes = await graph.read<{ label: string; properties: object }>(
    `MATCH (node) WHERE ${IS_DATA} AND NOT node:PricePoint RETURN labels(node)[0] AS label, properties(node) AS properties`,
  );
  const links = await graph.read<{ shape: string; row: object }>(
    `MATCH (a)-[link]->(b)
     RETURN labels(a)[0] + ' ' + type(link) + ' ' + labels(b)[0] AS shape,
       [a.id, CASE WHEN b:PricePoint THEN properties(b) ELSE coalesce(b.id, b.key) END, properties(link)] AS row`,
  );
  const ofNodes = [...Map.groupBy(nodes, ({ label }) => label)].map(([label, group]): [string, object[]] => [
    `MERGE (node:${label} {${keyOf(label)}: row.${keyOf(label)}}) SET node = row`,
    group.map(({ properties }) => properties),
  ]);
  const ofLinks = [...Map.groupBy(links, ({ shape }) => shape)].map(([shape, group]): [string, object[]] => {
    const [from, type, to = ''] = shape.split(' ');
    const end = to === 'PricePoint' ? `CREATE (b:${to}) SET b = row[1]` : `MATCH (b:${to} {${keyOf(to)}: row[1]})`;
    const cypher = `MATCH (a:${from} {id: row[0]}) ${end} CREATE (a)-[link:${type}]->(b) SET link = row[2]`;
    return [cypher, group.map(({ row }) => row)];
  });
  return [...ofNodes, ...ofLinks];
}

async function measure(graph: Graph, count: number): Promise<Seconds> {
  const text = generatedOffers(count);
  const sluice = await secondsOf(() => importRecords(graph, recordsOf(text)));
  const statements = await statementsFor(graph);
  await emptyGraph(graph);
  let [plain, ofKeys] = [0, 0];
  for (const [cypher, all] of statements) {
    const seconds = await secondsOf(async () => {
      for (const rows of batchesOf(all, ROWS_AT_ONCE)) await graph.write(`UNWIND $rows AS row ${cypher}`, { rows });
    });
    plain += seconds;
    if (/:(?:Block|Identifier|RESEMBLES)\b/.test(cypher)) ofKeys += seconds;
  }
  await emptyGraph(graph);
  return { sluice, plain, withoutKeys: plain - ofKeys };
}

await withScratchGraph(async (graph) => {
  const count = Number(process.argv[2] ?? 10_000);
  const rounds: Seconds[] = [];
  for (let round = 0; round < ROUNDS; round += 1) rounds.push(await measure(graph, count));
  const rateOf = (name: keyof Seconds): number => Math.round(count / Math.min(...rounds.map((round) => round[name])));
  const shareOf = (name: keyof Seconds): string =>
    `${rateOf(name)} a second. The import has ${(rateOf('sluice') / rateOf(name)).toFixed(2)} of that rate`;
  console.log(`Import: ${rateOf('sluice')} offers a second`);
  console.log(`Plain Cypher: ${shareOf('plain')}`);
  console.log(`Without what only merging needs: ${shareOf('withoutKeys')}`);
});
