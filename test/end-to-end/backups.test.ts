import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '../../src/database/backups.js';
import { withDatabase } from '../../src/database/with-database.js';
import { productBatches } from '../../src/graph/exporting.js';
import { importRecords } from '../../src/offers/import-records.js';
import { offerRecorder } from '../../src/offers/offer-records.js';
import { SNAPSHOT_NAME } from '../../src/search/snapshot.js';
import { readSettings } from '../../src/settings.js';
import { run, temporaryFolder } from '../support/command.js';

const settingsOf = (SLUICE_DATA_DIR) => readSettings({ SLUICE_DATA_DIR, XDG_CACHE_HOME: process.env.XDG_CACHE_HOME });
const productsOf = async (graph) => (await productBatches(graph.read, 10).next()).value;
const passwordIn = (folder) => readFileSync(join(folder, 'neo4j', 'password'), 'utf8');

test('a backup is restored in another folder, and never harms a graph or another backup', async () => {
  const [old, fresh] = [temporaryFolder(), temporaryFolder()];
  const file = join(temporaryFolder(), 'graph.dump');
  await expect(backUp(file, settingsOf(old))).rejects.toThrow('holds no graph');
  const products = await withDatabase(settingsOf(old), async (graph) => {
    await importRecords(graph, [offerRecorder()({ name: 'Kettle', source: 'Depot', price: 20 })]);
    await expect(backUp(file, settingsOf(old))).rejects.toThrow('Stop it first');
    return productsOf(graph);
  });
  expect(products).toMatchObject([{ name: 'Kettle' }]);

  expect(await run(['backup', file], { SLUICE_DATA_DIR: old })).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(statSync(file).mode & 0o077).toBe(0);
  await expect(backUp(file, settingsOf(old))).rejects.toThrow('exists');
  await expect(restore(file, settingsOf(old))).rejects.toThrow('holds a graph');

  writeFileSync(`${file}.cut`, readFileSync(file).subarray(0, statSync(file).size / 2));
  await expect(restore(`${file}.cut`, settingsOf(fresh))).rejects.toThrow('could not load');
  expect(readdirSync(join(fresh, 'neo4j'))).toEqual([]);

  writeFileSync(join(fresh, SNAPSHOT_NAME), 'of the graph that was here');
  expect(await run(['restore', file], { SLUICE_DATA_DIR: fresh })).toMatchObject({ status: 0 });
  expect(existsSync(join(fresh, SNAPSHOT_NAME))).toBe(false);
  expect(await withDatabase(settingsOf(fresh), productsOf)).toEqual(products);
  expect(passwordIn(fresh)).not.toBe(passwordIn(old));
});

test("a Neo4j of one's own is left to its own tools", async () => {
  const settings = readSettings({ NEO4J_URI: 'bolt://127.0.0.1', NEO4J_PASSWORD: 'unused' });
  await expect(backUp('graph.dump', settings)).rejects.toThrow('neo4j-admin');
});
