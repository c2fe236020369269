import type { GraphQLError, GraphQLFormattedError } from 'graphql';
import { SluiceError } from '../errors.js';
import { log } from '../log.js';

const INTERNAL = 'INTERNAL_SERVER_ERROR';

/** Errors that are meant for the client keep their words and code. Others are logged, and say nothing of our insides. */
export function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  // Apollo's `unwrapResolverError` does not know the errors of compiled searches.
  const { path, originalError } = error as Partial<GraphQLError>;
  const cause = (path && originalError) ?? error;
  if (cause instanceof SluiceError) return { ...formatted, extensions: { code: cause.code } };
  const code = formatted.extensions?.code ?? INTERNAL;
  if (code !== INTERNAL) return { ...formatted, extensions: { code } };
  log(cause instanceof Error ? (cause.stack ?? cause.message) : formatted.message, 'error');
  return { ...formatted, message: "Something went wrong. The server's log says what.", extensions: { code } };
}
