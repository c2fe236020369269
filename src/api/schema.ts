import { readFileSync } from 'node:fs';
import { makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLSchema } from 'graphql';
import { packagePath } from '../package.js';
import { guardMutations } from './access.js';
import type { Context } from './context.js';
import { companyResolvers } from './resolvers/companies.js';
import { correctionResolvers } from './resolvers/corrections.js';
import { crawlResolvers } from './resolvers/crawls.js';
import { mergeResolvers } from './resolvers/merges.js';
import { nodeResolvers } from './resolvers/nodes.js';
import { scalars } from './resolvers/scalars.js';
import { searchResolvers } from './resolvers/search.js';
import { subgraphResolvers } from './resolvers/subgraph.js';

export function createSchema(): GraphQLSchema {
  const schema = makeExecutableSchema<Context>({
    typeDefs: readFileSync(packagePath('schema.graphql'), 'utf8'),
    resolvers: [
      scalars,
      searchResolvers,
      nodeResolvers,
      mergeResolvers,
      correctionResolvers,
      crawlResolvers,
      companyResolvers,
      subgraphResolvers,
    ],
  });
  guardMutations(schema);
  return schema;
}
