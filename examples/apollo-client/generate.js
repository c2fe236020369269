// Writes generated.ts from the package's schema and this example's query.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const parse = (file) => require('graphql').parse(readFileSync(require.resolve(file), 'utf8'));

const types = await require('@graphql-codegen/core').codegen({
  filename: 'generated.ts',
  schema: parse('sluice-graph/schema.graphql'),
  documents: [{ document: parse('./cheapest.graphql') }],
  plugins: [{ operations: {} }, { documents: {} }],
  pluginMap: {
    operations: require('@graphql-codegen/typescript-operations'),
    documents: require('@graphql-codegen/typed-document-node'),
  },
  config: { nonOptionalTypename: true, useTypeImports: true, scalars: { DateTime: 'string', URL: 'string' } },
});
writeFileSync(new URL('generated.ts', import.meta.url), types);
