import type { Server } from 'node:http';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type ErrorRequestHandler } from 'express';
import { messageOf } from '../errors.js';
import { Graph, IMPATIENT_MILLIS } from '../graph/graph.js';
import { packagePath } from '../package.js';
import { repeat } from '../repeat.js';
import { Follower } from '../search/follower.js';
import type { Neo4jAddress, Settings } from '../settings.js';
import { isLoopback, mayMutate, onlyLocalNames } from './access.js';
import { createApollo } from './apollo.js';
import { createContext } from './context.js';

const FOLLOW_MILLIS = 250;
const LAST_ANSWERS_MILLIS = 2000;
const MAX_BODY = '1mb';
const PAGE_POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self' data:; frame-ancestors 'none'";

const answerBadRequest: ErrorRequestHandler = (error: { status?: number }, _request, response, _next) => {
  response
    .status(error.status ?? 500)
    .json({ errors: [{ message: messageOf(error), extensions: { code: 'BAD_REQUEST' } }] });
};

export interface Api {
  stop(): Promise<void>;
}

/** Loads the search index, and then answers on a server that is listening already. */
export async function startApi(server: Server, address: Neo4jAddress, { host, token }: Settings): Promise<Api> {
  const graph = new Graph(address, IMPATIENT_MILLIS);
  const follower = new Follower(graph);
  const apollo = createApollo();
  await Promise.all([apollo.start(), follower.catchUp()]);
  const stopFollowing = repeat('update the search index', FOLLOW_MILLIS, () => follower.catchUp());

  const app = express().disable('x-powered-by').disable('etag');
  if (isLoopback(host)) app.use(onlyLocalNames);
  app.use(
    '/graphql',
    express.json({ limit: MAX_BODY }),
    (request, _response, next) => {
      // Apollo takes a missing body for a mistake of ours, and not of the client's.
      request.body ??= {};
      next();
    },
    expressMiddleware(apollo, {
      context: async ({ req }) => createContext(graph, follower, mayMutate(req.headers.authorization, token)),
    }),
  );
  app.get('/health', async (_request, response) => {
    const isUp = await graph.serverVersion().then(
      () => true,
      () => false,
    );
    response.status(isUp ? 200 : 503).json({ status: isUp ? 'ok' : 'Neo4j is not answering' });
  });
  const setHeaders = (response: express.Response): unknown => response.set('content-security-policy', PAGE_POLICY);
  app.use(express.static(packagePath('web'), { setHeaders }));
  app.use('/vendor', express.static(packagePath('dist/vendor')));
  app.use(answerBadRequest);
  server.removeAllListeners('request').on('request', app);

  return {
    async stop() {
      // A client that keeps polling on one connection would hold the server open.
      const cutOff = setTimeout(() => server.closeAllConnections(), LAST_ANSWERS_MILLIS);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(cutOff);
      await Promise.all([stopFollowing(), apollo.stop()]);
      await graph.close();
    },
  };
}
