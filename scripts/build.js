// Compiles into dist/, unless it is newer than every source.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const FOLDERS = ['src', 'workers', 'bench', 'demo', 'training'];
/** What runs in the browser has the DOM's types in place of Node's, and is checked here. */
const COMPILATIONS = [['--noCheck'], ['--project', 'src/crawl/rendering/in-page']];
const STAMP = 'dist/.built';
/** Copied, so that the query editor works offline and the package needs none of its dependencies. */
const EDITOR_FILES = [
  'graphiql/graphiql.min.js',
  'graphiql/graphiql.min.css',
  'react/umd/react.production.min.js',
  'react-dom/umd/react-dom.production.min.js',
];

const builtAt = statSync(STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join(folder, file)),
);

if ([...sources, 'schema.graphql', 'tsconfig.json'].some((path) => statSync(path).mtimeMs > builtAt)) {
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true });
  await import('./generate-types.js');
  for (const options of COMPILATIONS) {
    const compile = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', ...options], { stdio: [0, 2, 2] });
    if (compile.status !== 0) process.exit(1);
  }
  for (const file of EDITOR_FILES) cpSync(join('node_modules', file), join('dist/vendor', basename(file)));
  for (const name of ['graphiql', 'react']) cpSync(`node_modules/${name}/LICENSE`, `dist/vendor/${name}.LICENSE`);
  writeFileSync(STAMP, '');
}
