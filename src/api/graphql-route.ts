import { type ApolloServer, HeaderMap } from '@apollo/server';
import type { RequestHandler } from 'express';
import type { Context } from './context.js';

/** Apollo's own middleware for Express does not install beside Apollo Server 6. */
export function graphqlRoute(
  apollo: ApolloServer<Context>,
  contextFor: (authorization: string | undefined) => Context,
): RequestHandler {
  return async ({ method, headers, url, body = {} }, response) => {
    const answer = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: {
        method,
        headers: new HeaderMap(Object.entries(headers).map(([name, value]) => [name, String(value)])),
        search: /\?.*/.exec(url)?.[0] ?? '',
        body,
      },
      context: async () => contextFor(headers.authorization),
    });
    // The schema has no `@defer` or `@stream`, so an answer comes whole.
    const { string } = answer.body as { string: string };
    response
      .status(answer.status ?? 200)
      .setHeaders(answer.headers)
      .end(string);
  };
}
