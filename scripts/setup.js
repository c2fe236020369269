// Brings a checkout up to date: installs and builds whatever is missing or stale. It runs before any dependency exists.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

if (Number.parseInt(process.versions.node, 10) < 26) {
  console.error(`Sluice needs Node 26 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

process.chdir(`${import.meta.dirname}/..`);

const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modifiedAt('node_modules/.package-lock.json') < modifiedAt('package-lock.json')) {
  console.error('Installing dependencies…');
  // Standard output belongs to the command that follows.
  const install = spawnSync('npm ci --include=dev --ignore-scripts --loglevel=error', {
    shell: true,
    stdio: [0, 2, 2],
  });
  if (install.status !== 0) process.exit(1);
}

await import('./build.js');
