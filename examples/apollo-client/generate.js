// Writes generated.ts from the package's schema and this example's query.
import { readFileSync, writeFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as documents from '@graphql-codegen/typed-document-node';
import * as operations from '@graphql-codegen/typescript-operations';
import { parse } from 'graphql';

const read = (file) => parse(readFileSync(new URL(import.meta.resolve(file)), 'utf8'));

const types = await codegen({
  filename: 'generated.ts',
  schema: read('sluice-graph/schema.graphql'),
  documents: [{ document: read('./cheapest.graphql') }],
  plugins: [{ operations: {} }, { documents: {} }],
  pluginMap: { operations, documents },
  config: { nonOptionalTypename: true, useTypeImports: true, scalars: { DateTime: 'string', URL: 'string' } },
});
writeFileSync(new URL('generated.ts', import.meta.url), types);
