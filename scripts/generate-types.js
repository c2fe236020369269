// Writes the resolvers' types from schema.graphql.
import { readFileSync, writeFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as typescript from '@graphql-codegen/typescript';
import * as resolvers from '@graphql-codegen/typescript-resolvers';
import { parse } from 'graphql';

const from = (module, names) => Object.fromEntries(names.map((name) => [name, `${module}#${name} as ${name}Model`]));

const types = await codegen({
  filename: 'generated.ts',
  schema: parse(readFileSync('schema.graphql', 'utf8')),
  documents: [],
  plugins: [{ typescript: {} }, { resolvers: {} }],
  pluginMap: { typescript, resolvers },
  config: {
    useTypeImports: true,
    enumsAsTypes: true,
    avoidOptionals: { defaultValue: true },
    maybeValue: 'T | null | undefined',
    contextType: './context.js#Context',
    scalars: { DateTime: 'number', URL: 'string' },
    enumValues: { PageKind: '../sieve/types.js#PageKind', SieveStage: '../sieve/types.js#SieveStage' },
    mappers: {
      ...from('../graph/projections.js', ['Product', 'Company', 'Site', 'PricePoint', 'Page']),
      ...from('../corrections/types.js', ['Correction']),
      ...from('../graph/crawls.js', ['Crawl']),
      ...from('../extract/types.js', ['Variant']),
      ...from('../search/types.js', ['SearchResult']),
      ...from('../graph/subgraph.js', ['Subgraph', 'GraphNode']),
      Record: '../graph/projections.js#ProductRecord',
      SearchEdge: '../search/types.js#Hit',
    },
    typesPrefix: 'Api',
  },
});
// The generator re-exports our enum types as values.
writeFileSync('src/api/generated.ts', types.replace(/^export \{/gm, 'export type {'));
