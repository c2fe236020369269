import { join } from 'node:path';
import { test } from 'vitest';
import { packagePath } from '../../src/package.js';
import { temporaryFolder } from '../support/command.js';
import { expectServing, install, shell } from './installed.js';

test('installs from a tarball', { timeout: 600_000 }, async () => {
  const folder = temporaryFolder();
  const name = shell(packagePath(), 'npm', 'pack', '--silent', '--pack-destination', folder).trim();
  await expectServing(install(join(folder, name)));
});
