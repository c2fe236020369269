// Writes the explorer's typed operations from the .graphql files in web/.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

// As CommonJS throughout, so that the generator and this script share one copy of graphql.
const require = createRequire(import.meta.url);

const parse = (file) => require('graphql').parse(readFileSync(file, 'utf8'));
const files = readdirSync('web', { recursive: true }).filter((file) => file.endsWith('.graphql'));

const types = await require('@graphql-codegen/core').codegen({
  filename: 'generated.ts',
  schema: parse('schema.graphql'),
  documents: files.map((file) => ({ location: file, document: parse(join('web', file)) })),
  plugins: [{ operations: {} }, { documents: {} }],
  pluginMap: {
    operations: require('@graphql-codegen/typescript-operations'),
    documents: require('@graphql-codegen/typed-document-node'),
  },
  config: { useTypeImports: true, documentMode: 'string', scalars: { DateTime: 'string', URL: 'string' } },
});
writeFileSync('web/api/generated.ts', types);
