import type { Server } from 'node:http';
import { join } from 'node:path';
import cors from 'cors';
import express, { type ErrorRequestHandler, type RequestHandler, type Router } from 'express';
import { messageOf } from '../errors.js';
import { Graph, IMPATIENT_MILLIS } from '../graph/graph.js';
import { repeat } from '../repeat.js';
import { Follower } from '../search/follower.js';
import { SNAPSHOT_NAME } from '../search/snapshot.js';
import type { Neo4jAddress, Settings } from '../settings.js';
import { isOwnName, mayMutate } from './access.js';
import { createApollo } from './apollo.js';
import { type Context, createContext } from './context.js';
import { CrawlProgress } from './crawl-progress.js';
import { graphqlRoute } from './graphql-route.js';
import { MAX_BODY_BYTES } from './limits.js';
import { Metrics } from './metrics.js';
import { createSchema } from './schema.js';
import { serveSubscriptions } from './subscriptions.js';
import { WatchedGraph } from './watched-graph.js';
import { webPages } from './web-pages.js';

const FOLLOW_MILLIS = 250;
const LAST_ANSWERS_MILLIS = 10_000;
const PREFLIGHT_SECONDS = 600;

const answerBadRequest: ErrorRequestHandler = (error: { status?: number }, _request, response, _next) => {
  response
    .status(error.status ?? 500)
    .json({ errors: [{ message: messageOf(error), extensions: { code: 'BAD_REQUEST' } }] });
};

function onlyOwnNames(settings: Settings): RequestHandler {
  return (request, response, next) => {
    if (isOwnName(request.headers.host, settings)) return next();
    const message = 'This server does not answer to that host name. Add it to SLUICE_SERVER_NAMES.';
    response.status(403).json({ errors: [{ message, extensions: { code: 'FORBIDDEN' } }] });
  };
}

function monitoring(graph: WatchedGraph, metrics: Metrics): Router {
  return express
    .Router()
    .get('/live', (_request, response) => response.json({ status: 'ok' }))
    .get(['/ready', '/health'], (_request, response) =>
      response.status(graph.isUp ? 200 : 503).json({ status: graph.isUp ? 'ok' : 'Neo4j is not answering' }),
    )
    .get('/metrics', async (_request, response) => response.type(metrics.contentType).send(await metrics.text()));
}

/** Lets the requests that have begun finish. A client that keeps polling on one connection is sent away after its answer. */
async function closeServer(server: Server): Promise<void> {
  server.prependListener('request', (_request, response) => response.setHeader('connection', 'close'));
  const sweep = setInterval(() => server.closeIdleConnections(), 100);
  const cutOff = setTimeout(() => server.closeAllConnections(), LAST_ANSWERS_MILLIS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(cutOff);
}

export interface Api {
  stop(): Promise<void>;
}

/** Loads the search index, and then answers on a server that is listening already. */
export async function startApi(server: Server, address: Neo4jAddress, settings: Settings): Promise<Api> {
  const followed = new Graph(address, IMPATIENT_MILLIS);
  const follower = new Follower(followed, join(settings.dataFolder, SNAPSHOT_NAME));
  await follower.start();
  const stopFollowing = repeat('update the search index', FOLLOW_MILLIS, () => follower.follow());

  const graph = new WatchedGraph(address);
  const [schema, metrics, progress] = [createSchema(), new Metrics(graph), new CrawlProgress(graph)];
  const contextFor = (authorization: string | undefined): Context =>
    createContext({ graph, follower, progress }, mayMutate(authorization, settings.token));
  const apollo = createApollo(schema, metrics);
  await apollo.start();

  const { corsOrigins } = settings;
  const app = express().disable('x-powered-by').disable('etag').use(onlyOwnNames(settings));
  if (corsOrigins.length > 0) {
    app.use('/graphql', cors({ origin: corsOrigins.includes('*') ? '*' : corsOrigins, maxAge: PREFLIGHT_SECONDS }));
  }
  app.use('/graphql', express.json({ limit: MAX_BODY_BYTES }), graphqlRoute(apollo, contextFor));
  app.use(monitoring(graph, metrics));
  app.use(webPages());
  app.use(answerBadRequest);
  server.removeAllListeners('request').on('request', app);
  const closeSockets = serveSubscriptions(server, schema, settings, contextFor);

  return {
    async stop() {
      await Promise.all([closeServer(server), closeSockets()]);
      await Promise.all([stopFollowing(), apollo.stop()]);
      await follower.save();
      await Promise.all([graph.close(), followed.close()]);
    },
  };
}
