import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { GraphQLError, type GraphQLSchema, OperationTypeNode } from 'graphql';
import { formatError } from './client-errors.js';
import { compiledSearches } from './compiled-searches.js';
import type { Context } from './context.js';
import { checkCost, PARSE_OPTIONS } from './limits.js';
import type { Metrics } from './metrics.js';

function limitsAndMetrics(metrics: Metrics): ApolloServerPlugin<Context> {
  return {
    async requestDidStart() {
      const start = performance.now();
      return {
        async didResolveOperation({ schema, document, operation, request }) {
          if (operation?.operation === OperationTypeNode.SUBSCRIPTION) {
            const extensions = { code: 'BAD_REQUEST', http: { status: 400 } };
            throw new GraphQLError('Subscriptions need a WebSocket to this address, with the graphql-ws protocol.', {
              extensions,
            });
          }
          if (operation) checkCost({ schema, document, operation, variables: request.variables });
        },
        async willSendResponse({ operation, response: { body, http } }) {
          http.headers.set('cache-control', 'no-store');
          metrics.noteOperation(
            operation,
            performance.now() - start,
            body.kind === 'single' ? body.singleResult.errors : undefined,
          );
        },
      };
    },
  };
}

export function createApollo(schema: GraphQLSchema, metrics: Metrics): ApolloServer<Context> {
  return new ApolloServer<Context>({
    schema,
    parseOptions: PARSE_OPTIONS,
    plugins: [
      limitsAndMetrics(metrics),
      compiledSearches(),
      // It looks at every field of every answer, only to find that none may be cached.
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    formatError,
  });
}
