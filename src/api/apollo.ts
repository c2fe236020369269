import { readFileSync } from 'node:fs';
import { ApolloServer } from '@apollo/server';
import { unwrapResolverError } from '@apollo/server/errors';
import {
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import type { GraphQLFormattedError } from 'graphql';
import { SluiceError } from '../errors.js';
import { log } from '../log.js';
import { packagePath } from '../package.js';
import type { Context } from './context.js';
import { crawlResolvers } from './resolvers/crawls.js';
import { mergeResolvers } from './resolvers/merges.js';
import { nodeResolvers } from './resolvers/nodes.js';
import { scalars } from './resolvers/scalars.js';
import { searchResolvers } from './resolvers/search.js';

const MAX_DEPTH = 15;
const MAX_TOKENS = 5000;

/** Errors that are meant for the client keep their words and code. Others are logged, and say nothing of our insides. */
function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  if (cause instanceof SluiceError) return { ...formatted, extensions: { code: cause.code } };
  if (formatted.extensions?.code !== 'INTERNAL_SERVER_ERROR') return formatted;
  log(cause instanceof Error ? (cause.stack ?? cause.message) : formatted.message);
  return { ...formatted, message: "Something went wrong. The server's log says what." };
}

export function createApollo(): ApolloServer<Context> {
  return new ApolloServer<Context>({
    typeDefs: readFileSync(packagePath('schema.graphql'), 'utf8'),
    resolvers: [scalars, searchResolvers, nodeResolvers, mergeResolvers, crawlResolvers],
    validationRules: [
      maxDepthRule({
        n: MAX_DEPTH,
        propagateOnRejection: false,
        onReject: [(context, error) => context?.reportError(error)],
      }),
    ],
    parseOptions: { maxTokens: MAX_TOKENS },
    plugins: [ApolloServerPluginLandingPageDisabled(), ApolloServerPluginUsageReportingDisabled()],
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    formatError,
  });
}
