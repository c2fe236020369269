import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { hostname } from 'node:os';
import type { GraphQLSchema } from 'graphql';
import ipaddr from 'ipaddr.js';
import { SluiceError, UsageError } from '../errors.js';
import type { Settings } from '../settings.js';

const withoutBrackets = (host: string): string => host.replace(/^\[|\]$/g, '').toLowerCase();

function isLoopback(host: string): boolean {
  const bare = withoutBrackets(host);
  return bare === 'localhost' || (ipaddr.isValid(bare) && ipaddr.process(bare).range() === 'loopback');
}

export function checkExposure({ host, token }: Settings): void {
  if (token || isLoopback(host)) return;
  throw new UsageError(`HOST=${host} would let anyone on the network start crawls. Set SLUICE_TOKEN too.`);
}

export function mayMutate(authorization: string | undefined, token: string | undefined): boolean {
  if (token === undefined) return true;
  const hash = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(hash(/^bearer +(.*)/i.exec(authorization ?? '')?.[1] ?? ''), hash(token));
}

/** All at once, so that a new mutation cannot be forgotten. */
export function guardMutations(schema: GraphQLSchema): void {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const { resolve } = field;
    field.resolve = (parent, given, context: { mayMutate: boolean }, info) => {
      if (context.mayMutate) return resolve?.(parent, given, context, info);
      throw new SluiceError('UNAUTHENTICATED', 'Mutations need the header "Authorization: Bearer <SLUICE_TOKEN>".');
    };
  }
}

/**
 * A web page could reach this server by having its own host name resolve to our address. So the Host header must be
 * one that no stranger's DNS can answer for: an address, a name without a dot, or one that the settings list.
 */
export function isOwnName(hostHeader: string | undefined, { host, serverNames }: Settings): boolean {
  const name = withoutBrackets((hostHeader ?? '').replace(/:\d+$/, ''));
  if (isLoopback(name) || serverNames.includes(name)) return true;
  if (isLoopback(host)) return false;
  return ipaddr.isValid(name) || /^[\w-]+$/.test(name) || [host, hostname()].some((own) => own.toLowerCase() === name);
}

/** Programs send no Origin, and our own pages send ours. */
export function isTrustedOrigin({ origin, host }: IncomingHttpHeaders, { corsOrigins }: Settings): boolean {
  return (
    origin === undefined ||
    URL.parse(origin)?.host === host ||
    corsOrigins.includes(origin) ||
    corsOrigins.includes('*')
  );
}
