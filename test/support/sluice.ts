import { afterAll, beforeAll, beforeEach } from 'vitest';
import { startApi } from '../../src/api/api.js';
import { openPort, originOf } from '../../src/api/http-server.js';
import { Graph } from '../../src/graph/graph.js';
import { migrate } from '../../src/graph/migrations.js';
import { startWorker } from '../../src/jobs/worker.js';
import { readSettings } from '../../src/settings.js';
import { clientOf } from './client.js';
import { ownNeo4j } from './neo4j.js';

/** Lets loopback test sites be crawled, at full speed. */
export const TEST_SETTINGS = { PORT: '0', SLUICE_ALLOW_HOSTS: '127.0.0.1', SLUICE_CRAWL_DELAY_MS: '0' };

export async function emptyGraph(graph) {
  await migrate(graph);
  await graph.write('MATCH (node) WHERE NOT (node:Migration OR node:Counter) DETACH DELETE node');
}

/** How many nodes and relationships of each kind the graph holds, apart from its bookkeeping. */
export async function countGraph(graph) {
  const rows = await graph.read(
    `MATCH (node) WHERE NOT (node:Crawl OR node:ProblemBatch OR node:Worker OR node:FormerId) UNWIND labels(node) AS name RETURN name, count(*) AS count
     UNION MATCH ()-[link]->() WHERE NOT type(link) IN ['OF', 'REPORTS'] RETURN type(link) AS name, count(*) AS count`,
  );
  return Object.fromEntries(rows.map(({ name, count }) => [name, count]));
}

/** An API and a worker in this process, on the test file's Neo4j. The graph is emptied for each test, or once. */
export function useSluice(variables = {}, { keepsGraph = false } = {}) {
  const sluice: any = {};
  const settings = readSettings({ ...TEST_SETTINGS, ...variables });
  let worker;
  let api;

  async function restartEmpty() {
    await api?.stop();
    await emptyGraph(sluice.graph);
    const server = await openPort(settings);
    api = await startApi(server, sluice.graph.address, settings);
    Object.assign(sluice, clientOf(originOf(server)));
  }

  sluice.restartWorker = async () => {
    await worker.stop();
    worker = await startWorker(sluice.graph, settings);
  };

  beforeAll(async () => {
    sluice.graph = new Graph(ownNeo4j());
    await restartEmpty();
    worker = await startWorker(sluice.graph, settings);
  });
  if (!keepsGraph) beforeEach(restartEmpty);
  afterAll(async () => {
    await Promise.all([api.stop(), worker.stop()]);
    await sluice.graph.close();
  });
  return sluice;
}
