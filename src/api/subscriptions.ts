// GraphQL over WebSockets. It passes Apollo by, so access and limits are checked again here.
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  type ExecutionArgs,
  GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  getOperationAST,
  getVariableValues,
  parse,
  validate,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import type { Settings } from '../settings.js';
import { isOwnName, isTrustedOrigin } from './access.js';
import { formatError } from './client-errors.js';
import type { Context } from './context.js';
import { checkCost, MAX_BODY_BYTES, PARSE_OPTIONS } from './limits.js';

const MAX_SOCKETS = 1000;
const MAX_OPERATIONS_ON_SOCKET = 200;

function withCode(code: string, errors: readonly GraphQLError[]): GraphQLError[] {
  return errors.map(
    ({ message, nodes, extensions }) => new GraphQLError(message, { nodes, extensions: { code, ...extensions } }),
  );
}

/** The operation, ready to run, or why it may not. */
function checked(
  schema: GraphQLSchema,
  { query, operationName, variables }: SubscribePayload,
): Omit<ExecutionArgs, 'contextValue'> | GraphQLError[] {
  try {
    const document = parse(query, PARSE_OPTIONS);
    const mistakes = validate(schema, document);
    if (mistakes.length > 0) return withCode('GRAPHQL_VALIDATION_FAILED', mistakes);
    const operation = getOperationAST(document, operationName);
    if (!operation) return withCode('OPERATION_RESOLUTION_FAILURE', [new GraphQLError('Name one of the operations.')]);
    const { errors } = getVariableValues(schema, operation.variableDefinitions ?? [], variables ?? {});
    if (errors) return withCode('BAD_USER_INPUT', errors);
    checkCost({ schema, document, operation, variables });
    return { schema, document, operationName, variableValues: variables };
  } catch (error) {
    if (error instanceof GraphQLError) return withCode('GRAPHQL_PARSE_FAILED', [error]);
    throw error;
  }
}

const formatted = (errors: readonly GraphQLError[]): GraphQLFormattedError[] =>
  errors.map((error) => formatError(error.toJSON(), error));

/** Serves `/graphql` on the server's upgrades. The returned function closes every socket. */
export function serveSubscriptions(
  server: Server,
  schema: GraphQLSchema,
  settings: Settings,
  contextFor: (authorization: string | undefined) => Context,
): () => Promise<void> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_BODY_BYTES });
  const served = useServer(
    {
      onSubscribe({ subscriptions, connectionParams, extra }, _id, payload) {
        if (Object.keys(subscriptions).length > MAX_OPERATIONS_ON_SOCKET) {
          return withCode('TOO_COSTLY', [
            new GraphQLError(`One socket carries at most ${MAX_OPERATIONS_ON_SOCKET} operations.`),
          ]);
        }
        const operation = checked(schema, payload);
        // A browser cannot set a WebSocket's headers.
        const given =
          connectionParams?.authorization ?? connectionParams?.Authorization ?? extra.request.headers.authorization;
        return Array.isArray(operation)
          ? operation
          : { ...operation, contextValue: contextFor(typeof given === 'string' ? given : undefined) };
      },
      onNext: (_context, _id, _payload, _operation, { data, errors }) => ({
        data,
        errors: errors && formatted(errors),
      }),
      onError: (_context, _id, _payload, errors) => formatted(errors),
    },
    sockets,
  );

  function refusalOf({ url = '', headers }: IncomingMessage): string | undefined {
    if (url.split('?', 1)[0] !== '/graphql') return '404 Not Found';
    // Browsers let any page open a WebSocket, with no CORS.
    if (!isOwnName(headers.host, settings) || !isTrustedOrigin(headers, settings)) return '403 Forbidden';
    return sockets.clients.size >= MAX_SOCKETS ? '503 Service Unavailable' : undefined;
  }

  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const refusal = refusalOf(request);
    if (!refusal)
      return sockets.handleUpgrade(request, socket, head, (client) => sockets.emit('connection', client, request));
    socket.on('error', () => undefined).end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
  });

  return async () => {
    // A client that does not answer the goodbye would hold the server open.
    const cutOff = setTimeout(() => sockets.clients.forEach((client) => client.terminate()), 1000);
    await served.dispose();
    clearTimeout(cutOff);
  };
}
