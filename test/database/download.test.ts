import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import which from 'which';
import { downloadJava } from '../../src/database/java.js';
import { provideNeo4jJars } from '../../src/database/neo4j-jars.js';
import { startServer } from '../../src/database/server-process.js';
import { temporaryFolder } from '../support/command.js';
import { serve } from '../support/site.js';

function archiveOf(...files) {
  const folder = temporaryFolder();
  for (const file of files) {
    mkdirSync(dirname(join(folder, 'top', file)), { recursive: true });
    writeFileSync(join(folder, 'top', file), 'content');
  }
  const bytes = execFileSync('tar', ['-czf', '-', 'top'], { cwd: folder });
  return { bytes, sha256: createHash('sha256').update(bytes).digest('hex') };
}

// A Maven that fails, so that the archive is what gets tested.
beforeEach(() => {
  vi.spyOn(console, 'error').mockReturnValue();
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'mvn'), '#!/bin/sh\necho "[ERROR] no mirror"; exit 1', { mode: 0o755 });
  vi.stubEnv('PATH', `${folder}:${process.env.PATH}`).stubEnv('no_proxy', '127.0.0.1');
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('fetches Neo4j once', async () => {
  const { bytes, sha256 } = archiveOf('lib/neo4j.jar');
  const site = await serve({ '/': bytes });
  const cache = temporaryFolder();
  await provideNeo4jJars(cache, { url: site.url, sha256 });
  expect(readdirSync(await provideNeo4jJars(cache, { url: site.url, sha256 }))).toEqual(['neo4j.jar']);
  expect(site.requests).toHaveLength(1);
});

test.each([
  ['is refused', 503, /answered 503/],
  ['is damaged', 'something else', /checksum is wrong/],
  ['breaks off', (_, response) => response.writeHead(200).write('half', () => response.destroy()), /closed/],
])('a download that %s says so, and leaves nothing behind', async (_, route, cause) => {
  const cache = temporaryFolder();
  const download = provideNeo4jJars(cache, { url: (await serve({ '/': route })).url, sha256: 'ab' });
  await expect(download).rejects.toThrow(cause);
  await expect(download).rejects.toThrow(/try again, or set NEO4J_URI/);
  expect(readdirSync(cache)).toEqual([]);
});

test('fetches the Java that the release list names', async () => {
  const { bytes, sha256 } = archiveOf('bin/java', 'Contents/Home/bin/java');
  const site = await serve({ '/jre': bytes });
  site.routes['*'] = JSON.stringify([{ binary: { package: { link: `${site.url}jre`, checksum: sha256 } } }]);
  expect(readFileSync(await downloadJava(temporaryFolder(), `${site.url}latest`), 'utf8')).toBe('content');

  site.routes['*'] = '[]';
  await expect(downloadJava(temporaryFolder(), `${site.url}latest`)).rejects.toThrow(/no build for[^]*install Java 25/);
});

test.runIf(which.sync('java', { nothrow: true }))('a cache that has lost its jars is named', async () => {
  const server = startServer({ java: 'java', jarFolder: join(temporaryFolder(), 'lib'), home: temporaryFolder() });
  await expect(server.ready).rejects.toThrow(/download is damaged: delete/);
});
