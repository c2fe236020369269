// Bundles the explorer into dist/web, so that the package needs none of its libraries and works offline.
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';
import './generate-web-types.js';

/** GraphiQL comes ready built. */
const EDITOR_FILES = [
  'graphiql/graphiql.min.js',
  'graphiql/graphiql.min.css',
  'react/umd/react.production.min.js',
  'react-dom/umd/react-dom.production.min.js',
];

// Vite would otherwise follow the caller's setting, and bundle React's slow development build.
process.env.NODE_ENV = 'production';
await build({
  root: 'web',
  base: './',
  configFile: false,
  logLevel: 'error',
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
  },
});

for (const file of EDITOR_FILES) cpSync(join('node_modules', file), join('dist/web/vendor', basename(file)));
for (const name of ['graphiql', 'react']) cpSync(`node_modules/${name}/LICENSE`, `dist/web/vendor/${name}.LICENSE`);
