import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, inject, onTestFinished, test } from 'vitest';
import { freePort } from '../../src/database/keeper.js';
import { Graph } from '../../src/graph/graph.js';
import { startWorker } from '../../src/jobs/worker.js';
import { packagePath } from '../../src/package.js';
import { readSettings } from '../../src/settings.js';
import { eventually } from '../support/client.js';
import { processesOf, run, start, temporaryFolder } from '../support/command.js';
import { ownNeo4j } from '../support/neo4j.js';
import { productPage, serve, shop } from '../support/site.js';
import { emptyGraph, TEST_SETTINGS } from '../support/sluice.js';
import { finished, halfway, kitchenShop, queue, resultOf } from './faults/kitchen-shop.js';

const address = ownNeo4j();
const graph = new Graph(address);
const SETTINGS = { ...TEST_SETTINGS, NEO4J_URI: address.uri, NEO4J_PASSWORD: address.password };
let undisturbed;

beforeEach(async () => {
  await emptyGraph(graph);
  if (undisturbed) return;
  const [worker, site] = [await startWorker(graph, readSettings(TEST_SETTINGS)), await kitchenShop()];
  undisturbed = await resultOf(graph, site, await queue(graph, site));
  await worker.stop();
  await emptyGraph(graph);
});
afterAll(() => graph.close());

/** It keeps nothing on disk, so a restart empties it. */
async function startRedis(port) {
  const redis = spawn('redis-server', ['--port', String(port), '--bind', '127.0.0.1', '--save', ''], {
    cwd: temporaryFolder(),
  });
  const ended = once(redis, 'exit');
  onTestFinished(() => void redis.kill());
  let log = '';
  redis.stdout.on('data', (text) => (log += text));
  await eventually(() => expect(log).toContain('Ready to accept'));
  return { url: `redis://127.0.0.1:${port}`, kill: () => redis.kill('SIGKILL') && ended };
}

async function startWorkers(count, settings) {
  const workers = Array.from({ length: count }, () => start(['worker'], settings));
  for (const worker of workers) await worker.printed(/Waiting for crawls/);
  return workers;
}

const holders = async () =>
  (await graph.read<any>(`MATCH (crawl:Crawl {status: 'RUNNING'}) RETURN crawl.workerPid AS pid`)).map(
    ({ pid }) => pid,
  );

/** The result includes how often the pages of the first half were asked for. */
async function resultWithFault(fault, where = graph) {
  const site = await kitchenShop();
  site.hold();
  const id = await queue(where, site);
  await halfway(where, site, id);
  await fault();
  site.release();
  return resultOf(where, site, id);
}

describe.each(inject('hasRedis') ? ['the graph', 'Redis'] : ['the graph'])('with crawls from %s', (source) => {
  const settingsOf = async () =>
    source === 'Redis' ? { ...SETTINGS, REDIS_URL: (await startRedis(await freePort())).url } : SETTINGS;

  test('workers take equal shares, and each crawl once', async () => {
    const settings = await settingsOf();
    const workers = await startWorkers(2, settings);
    await workers[0].printed(new RegExp(`from ${source}`));
    const held = [];
    const home = (_, response) => held.push(response);
    const sites = await Promise.all(Array.from({ length: 6 }, () => serve({ '/': home })));
    // With these settings its own worker would refuse the sites.
    const crawled = run(['crawl', ...sites.map(({ url }) => url)], { ...settings, SLUICE_ALLOW_HOSTS: '' });
    await eventually(() => expect(held).toHaveLength(6));
    expect((await holders()).filter((pid) => pid === workers[0].pid)).toHaveLength(3);

    for (const response of held) response.end(productPage('Kettle'));
    expect(await crawled).toMatchObject({ status: 0 });
    for (const site of sites) expect(site.paths().filter((path) => path === '/')).toHaveLength(1);
    expect((await run(['worker', '--check'], settings)).status).toBe(0);
    for (const worker of workers) expect((await worker.stop()).status).toBe(0);
    expect((await run(['worker', '--check'], settings)).status).toBe(1);
  });

  test('another worker finishes the crawl of one that is killed', async () => {
    const workers = await startWorkers(2, await settingsOf());
    const result = await resultWithFault(async () => {
      const [pid] = await holders();
      await workers.find((worker) => worker.pid === pid).stop('SIGKILL');
    });
    expect(result).toEqual(undisturbed);
  });

  test('a server that is killed finishes its crawl at its next start', async () => {
    const settings = await settingsOf();
    const server = start(['serve'], settings);
    const result = await resultWithFault(async () => {
      await server.stop('SIGKILL');
      start(['serve'], settings);
    });
    expect(result).toEqual(undisturbed);
  });
});

test.runIf(inject('hasRedis'))(
  'a crawl outlasts a restart of Redis, and the emptied queue is filled again',
  async () => {
    const port = await freePort();
    const redis = await startRedis(port);
    const [worker] = await startWorkers(1, { ...SETTINGS, REDIS_URL: redis.url });
    expect(await resultWithFault(redis.kill)).toEqual(undisturbed);

    const waiting = await queue(graph, await serve(shop({ Kettle: {} })));
    await worker.printed(/Redis is not answering/);
    await startRedis(port);
    expect(await finished(graph, waiting)).toMatchObject({ status: 'SUCCEEDED' });
  },
);

test('a crawl outlasts a Neo4j that is killed', async () => {
  const folder = temporaryFolder();
  const server = start(['serve'], { ...TEST_SETTINGS, SLUICE_DATA_DIR: folder });
  const [, uri] = await server.printed(/The graph is at (\S+),/);
  const own = new Graph({ ...address, uri, password: readFileSync(join(folder, 'neo4j', 'password'), 'utf8') });
  onTestFinished(() => own.close());
  const kill = () => process.kill(processesOf(folder).find(({ line }) => /^ *\d+ \S*java /.test(line)).pid, 'SIGKILL');
  expect(await resultWithFault(kill, own)).toEqual(undisturbed);
});

test('a page that hangs the extractor, or crashes its thread or its whole process, costs only that page', async () => {
  const faults = { 'Endless loop': {}, 'Thread crash': {}, 'Process crash': {} };
  const site = await serve(shop({ Blender: {}, ...faults, Kettle: {}, Toaster: {} }));
  const NODE_OPTIONS = `--require ${JSON.stringify(packagePath('test/end-to-end/faults/sabotage.cjs'))}`;
  const client = await start(['serve'], { ...SETTINGS, NODE_OPTIONS }).client();
  const { status, problems } = await client.crawl(site.url);
  expect([status, await client.names()]).toEqual(['SUCCEEDED', ['Blender', 'Kettle', 'Toaster']]);
  expect(problems.map(({ code, url }) => `${code} ${url.split('/').at(-1)}`).sort()).toEqual([
    'UNREADABLE endless-loop',
    'UNREADABLE process-crash',
    'UNREADABLE thread-crash',
  ]);
});
