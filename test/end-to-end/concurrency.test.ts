import { expect, onTestFinished, test } from 'vitest';
import { latestSequence, publishChanges } from '../../src/graph/changes.js';
import { migrate } from '../../src/graph/migrations.js';
import { startWorker } from '../../src/jobs/worker.js';
import { readSettings } from '../../src/settings.js';
import { serve, shop } from '../support/site.js';
import { countGraph, TEST_SETTINGS, useSluice } from '../support/sluice.js';

const sluice = useSluice();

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
