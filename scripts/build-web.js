// Bundles the explorer and GraphiQL into dist/web, so that the package needs none of their libraries and works offline.
import { resolve } from 'node:path';
import { build } from 'vite';
import './generate-web-types.js';

// Vite would otherwise follow the caller's setting, and bundle React's slow development build.
process.env.NODE_ENV = 'production';
// Apart, because each is served under a security policy of its own.
for (const root of ['web', 'web/graphiql']) {
  await build({
    root,
    base: './',
    configFile: false,
    logLevel: 'error',
    build: {
      outDir: resolve('dist', root),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      license: { fileName: 'licenses.md' },
    },
  });
}
