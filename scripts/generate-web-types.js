// Writes the explorer's typed operations from the .graphql files in web/.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codegen } from '@graphql-codegen/core';
import * as documents from '@graphql-codegen/typed-document-node';
import * as operations from '@graphql-codegen/typescript-operations';
import { parse } from 'graphql';

const read = (file) => parse(readFileSync(file, 'utf8'));
const files = readdirSync('web', { recursive: true }).filter((file) => file.endsWith('.graphql'));

const types = await codegen({
  filename: 'generated.ts',
  schema: read('schema.graphql'),
  documents: files.map((file) => ({ location: file, document: read(join('web', file)) })),
  plugins: [{ operations: {} }, { documents: {} }],
  pluginMap: { operations, documents },
  config: { useTypeImports: true, documentMode: 'string', scalars: { DateTime: 'string', URL: 'string' } },
});
writeFileSync('web/api/generated.ts', types);
