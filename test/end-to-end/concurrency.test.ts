import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { latestSequence, publishChanges } from '../../src/graph/changes.js';
import { migrate } from '../../src/graph/migrations.js';
import { writeRecords } from '../../src/graph/records.js';
import { lockResolver, pendingRecords } from '../../src/graph/resolution.js';
import { startWorker } from '../../src/jobs/worker.js';
import { Resolution } from '../../src/resolve/resolution.js';
import { readSettings } from '../../src/settings.js';
import { serve, shop } from '../support/site.js';
import { countGraph, TEST_SETTINGS, useSluice } from '../support/sluice.js';

const sluice = useSluice();

const recordOf = (id, name) => ({
  id: `record_${id}`,
  content: { name, domain: 'products', images: [], specs: [], evidence: [] },
});

test('no sequence number is lost between writers and followers', async () => {
  const { graph } = sluice;
  const before = await latestSequence(graph, -1);
  const write = () => graph.transaction((run) => publishChanges(run, { companyIds: ['company_none'] }));
  await Promise.all(Array.from({ length: 60 }, () => Promise.all([write(), latestSequence(graph, -1)])));
  expect(await latestSequence(graph, -1)).toBe(before + 60);
});

test('two workers crawl shops of the same goods at once, and miss no duplicate', async () => {
  const second = await startWorker(sluice.graph, readSettings(TEST_SETTINGS));
  onTestFinished(() => second.stop());
  const goods = Array.from({ length: 30 }, (_, index) => [
    `Kettle K${index}`,
    { brand: 'Boilwell', mpn: `BK-70${index}` },
  ]);
  const sites = await Promise.all([1, 2, 3, 4].map(() => serve(shop(Object.fromEntries(goods)))));
  await Promise.all([...sites, ...sites].map(({ url }) => sluice.crawl(url)));

  expect(await countGraph(sluice.graph)).toMatchObject({
    Company: 4,
    Record: 120,
    Product: 30,
    OFFERS: 120,
    SAME_AS: 90,
  });
  const products = await sluice.products('companies { id }');
  expect(products.map(({ companies }) => companies.length)).toEqual(goods.map(() => 4));
});

test('a record that is rewritten while it is being merged is merged again', async () => {
  const { graph } = sluice;
  const write = (name) => graph.transaction((run) => writeRecords(run, [recordOf('kettle', name)]));
  let rewriting = Promise.resolve();
  await graph.transaction(async (run) => {
    await lockResolver(run);
    await write('Kettle');
    const pending = await pendingRecords(run, 10);
    rewriting = write('Steel Kettle');
    await Promise.race([rewriting, sleep(1000)]);
    await new Resolution(run).resolve(pending);
  });
  await rewriting;
  await expect.poll(sluice.names, { timeout: 30_000 }).toEqual(['Steel Kettle']);
});

test('a record that is rewritten while the resolver waits for it is given once', async () => {
  const { graph } = sluice;
  const records = (name) => Array.from({ length: 500 }, (_, at) => recordOf(at, `${name} ${at}`));
  await graph.transaction(async (resolving) => {
    await lockResolver(resolving);
    await graph.transaction((run) => writeRecords(run, records('Kettle')));
    let reading = Promise.resolve([]);
    await graph.transaction(async (run) => {
      await writeRecords(run, records('Steel Kettle'));
      reading = pendingRecords(resolving, 1000);
      await sleep(1000);
    });
    expect(await reading).toHaveLength(500);
  });
});

test('processes that start together can all migrate', async () => {
  const { graph } = sluice;
  const indexes = () =>
    graph.read(
      `SHOW RANGE INDEXES YIELD name, owningConstraint WHERE owningConstraint IS NULL RETURN name ORDER BY name`,
    );
  const before = await indexes();
  for (const { name } of before) await graph.write(`DROP INDEX ${name}`);
  await graph.write('MATCH (migration:Migration) DELETE migration');
  await Promise.all([1, 2, 3, 4, 5].map(() => migrate(graph)));
  expect(await indexes()).toEqual(before);
});
