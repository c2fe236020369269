// A file of its own, so that it runs beside the tarball's install.
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { packagePath } from '../../src/package.js';
import { expectWorkingInstall } from './installed.js';

test('installs from git', { timeout: 600_000 }, async () => {
  await expectWorkingInstall(`git+${pathToFileURL(packagePath()).href}`);
});
