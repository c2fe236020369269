// A file of its own, so that it runs beside the tarball's install.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packagePath, VERSION } from '../../src/package.js';
import { install, shell } from './installed.js';

const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

test('installs from git, with all that a checkout builds', { timeout: 600_000 }, () => {
  const cwd = install(`git+${pathToFileURL(packagePath()).href}`);
  expect(shell(cwd, join(cwd, 'node_modules/.bin/sluice'), '--version')).toBe(`${VERSION}\n`);
  const built = join(cwd, 'node_modules/sluice-graph/dist');
  for (const part of ['src', 'workers']) expect(filesIn(join(built, part))).toEqual(filesIn(packagePath('dist', part)));
  expect(filesIn(join(built, 'web'))).toContain('index.html');
});
