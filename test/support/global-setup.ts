import { spawnSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import { findBrowser } from '../../src/crawl/browser.js';
import { joinManagedDatabase } from '../../src/database/managed.js';
import { readSettings } from '../../src/settings.js';

async function provideBrowser() {
  if (!(await findBrowser())) spawnSync('npx playwright install chromium', { shell: true, stdio: 'inherit' });
  return findBrowser();
}

function isPresent(found, name) {
  if (found) return true;
  if (process.env.CI) throw new Error(`CI needs ${name}.`);
  console.warn(`\n*** SKIPPING the tests that need ${name}, which this machine lacks. ***\n`);
  return false;
}

/** In a folder of its own: never the one that NEO4J_URI names, since tests empty it. */
async function startNeo4j() {
  const folder = await mkdtemp(join(tmpdir(), 'sluice-test-'));
  const { XDG_CACHE_HOME } = process.env;
  const database = await joinManagedDatabase(readSettings({ SLUICE_DATA_DIR: folder, XDG_CACHE_HOME }));
  return { address: database.address, stop: () => database.leave().then(() => rm(folder, { recursive: true })) };
}

export default async function setUp(project) {
  project.provide('hasBrowser', isPresent(await provideBrowser(), 'Chromium'));
  project.provide('hasRedis', isPresent(which.sync('redis-server', { nothrow: true }), 'redis-server'));
  // Neo4j Community has one database, so each of Vitest's workers gets a server.
  const servers = [];
  while (servers.length < project.config.maxWorkers) servers.push(await startNeo4j());
  project.provide(
    'neo4jServers',
    servers.map(({ address }) => address),
  );
  return () => Promise.all(servers.map(({ stop }) => stop()));
}
