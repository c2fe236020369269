// Compiles into dist/, unless it is newer than every source.
import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDERS = ['src', 'workers', 'bench', 'demo', 'training'];
/** What runs in the browser has the DOM's types in place of Node's, and is checked here. */
const COMPILATIONS = [['--noCheck'], ['--project', 'src/crawl/rendering/in-page']];
const STAMP = 'dist/.built';
const WEB_STAMP = 'dist/web/.built';

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file));

function isStale(stamp, sources) {
  const builtAt = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return sources.some((path) => statSync(path).mtimeMs > builtAt);
}

function run(...command) {
  if (spawnSync(process.execPath, command, { stdio: [0, 2, 2] }).status !== 0) process.exit(1);
}

const sources = FOLDERS.flatMap(filesIn).filter((file) => file.endsWith('.ts'));
if (isStale(STAMP, [...sources, 'schema.graphql', 'tsconfig.json'])) {
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true });
  await import('./generate-types.js');
  for (const options of COMPILATIONS) run('node_modules/typescript/bin/tsc', ...options);
  writeFileSync(STAMP, '');
}
if (isStale(WEB_STAMP, filesIn('web'))) {
  run('scripts/build-web.js');
  writeFileSync(WEB_STAMP, '');
}
