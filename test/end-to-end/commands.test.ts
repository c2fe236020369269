import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../src/database/keeper.js';
import { Graph } from '../../src/graph/graph.js';
import { migrate } from '../../src/graph/migrations.js';
import { hasWorker } from '../../src/graph/workers.js';
import { eventually } from '../support/client.js';
import { run, temporaryFolder } from '../support/command.js';
import { ownNeo4j } from '../support/neo4j.js';
import { plainPage, serve, shop } from '../support/site.js';
import { emptyGraph, TEST_SETTINGS } from '../support/sluice.js';

const address = ownNeo4j();
const graph = new Graph(address);
const settings = { ...TEST_SETTINGS, NEO4J_URI: address.uri, NEO4J_PASSWORD: address.password };
const storedNames = async () =>
  (await graph.read('MATCH (p:Product) RETURN p.name AS name ORDER BY name')).map(({ name }) => name);

beforeEach(() => emptyGraph(graph));
afterAll(() => graph.close());

test('crawl works alone, and fails if one site of its list does', async () => {
  const [good, missing] = [await serve(shop({ Kettle: {} })), await serve({})];
  const list = join(temporaryFolder(), 'sites.txt');
  writeFileSync(list, `${good.url}\n${missing.url}\n`);
  const { status, stdout, stderr } = await run(['crawl', '--list', list], settings);
  expect(stdout).toMatch(/succeeded: 2 pages, 1 product page.*\n.* failed: 0 pages.*\n {2}NOT_FOUND/);
  expect(stderr).toContain('2/2 sites done');
  expect([status, await storedNames()]).toEqual([1, ['Kettle']]);
});

test('with no browser, a crawl goes on and names the pages that it could not read', async () => {
  const site = await serve({
    ...shop({ Kettle: {}, Drawn: {} }),
    '/products/drawn': '<div id="app"></div><script src="/a.js"></script>',
  });
  const { status, stdout } = await run(['crawl', site.url], {
    ...settings,
    SLUICE_BROWSER: join(temporaryFolder(), 'none'),
  });
  expect(stdout).toContain(`NOT_RENDERED ${site.url}products/drawn`);
  expect([status, await storedNames()]).toEqual([0, ['Kettle']]);
});

test('by default a crawl refuses loopback, by address and by name', async () => {
  const site = await serve({ '/': plainPage() });
  const urls = [site.url, site.url.replace('127.0.0.1', 'localhost')];
  const { stdout } = await run(['crawl', ...urls], { ...settings, SLUICE_ALLOW_HOSTS: '' });
  expect(stdout.match(/ADDRESS_REFUSED.*SLUICE_ALLOW_HOSTS/g)).toHaveLength(2);
  expect(site.requests).toEqual([]);
});

describe('serve says what to do about', () => {
  const failure = (status, pattern) => ({ status, stdout: '', stderr: expect.stringMatching(pattern) });

  test('a taken port', async () => {
    const { port } = new URL((await serve({})).url);
    expect(await run(['serve'], { ...settings, PORT: port })).toEqual(failure(1, /^Port \d+ is taken.*PORT=\d+\.\n$/));
  });

  test('a wrong password', async () => {
    expect(await run(['serve'], { ...settings, NEO4J_PASSWORD: 'wrong' })).toEqual(
      failure(1, /Check NEO4J_USERNAME and NEO4J_PASSWORD/),
    );
  });

  test('a Neo4j or a Redis that is not there', async () => {
    const port = await freePort();
    expect(await run(['serve'], { ...settings, NEO4J_URI: `bolt://127.0.0.1:${port}` })).toEqual(
      failure(1, /Cannot reach Neo4j.*correct NEO4J_URI/),
    );
    expect(await run(['serve'], { ...settings, REDIS_URL: `redis://127.0.0.1:${port}` })).toEqual(
      failure(1, /Cannot reach Redis.*correct REDIS_URL/),
    );
  });

  test('a database that is newer than the code', async () => {
    await graph.write('CREATE (:Migration {version: 999})');
    onTestFinished(() => graph.write('MATCH (migration:Migration {version: 999}) DELETE migration'));
    expect(await run(['serve'], settings)).toEqual(failure(1, /format 999.*Upgrade Sluice/));
  });

  test('an open address with no token', async () => {
    expect(await run(['serve'], { ...settings, HOST: '0.0.0.0' })).toEqual(failure(2, /Set SLUICE_TOKEN/));
  });
});

test('migrations apply in order, and once', async () => {
  const folder = temporaryFolder();
  writeFileSync(
    join(folder, '901-make.cypher'),
    '// A comment.\nCREATE (:Probe {steps: 1});\nMATCH (p:Probe) SET p.steps = p.steps * 2;\n',
  );
  writeFileSync(join(folder, '902-add.cypher'), 'MATCH (p:Probe) SET p.steps = p.steps + 1;\n');
  onTestFinished(() => graph.write('MATCH (migration:Migration) WHERE migration.version > 900 DELETE migration'));
  await migrate(graph, folder);
  await migrate(graph, folder);
  expect(await graph.read('MATCH (p:Probe) RETURN p.steps AS steps')).toEqual([{ steps: 3 }]);
});

test.each(['SIGTERM', 'SIGKILL'])('`npm start` leaves nothing running after a %s to npm alone', async (signal) => {
  const port = await freePort();
  const env = { ...process.env, ...settings, PORT: String(port), HOST: '', REDIS_URL: '' };
  const npm = spawn('npm', ['start'], { env, stdio: 'ignore' });
  onTestFinished(() => void npm.kill());
  const health = () =>
    fetch(`http://127.0.0.1:${port}/health`).then(
      ({ status }) => status,
      () => 'down',
    );
  await eventually(async () => expect(await health()).toBe(200));
  npm.kill(signal);
  await eventually(async () => expect([await health(), await hasWorker(graph.read)]).toEqual(['down', false]));
});
