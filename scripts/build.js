// Compiles into dist/, unless it is newer than every source.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDERS = ['src', 'workers', 'bench', 'demo', 'training'];
const STAMP = 'dist/.built';

const builtAt = statSync(STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = FOLDERS.filter(existsSync).flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join(folder, file)),
);

if ([...sources, 'tsconfig.json'].some((path) => statSync(path).mtimeMs > builtAt)) {
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true });
  const compile = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], { stdio: [0, 2, 2] });
  if (compile.status !== 0) process.exit(1);
  writeFileSync(STAMP, '');
}
