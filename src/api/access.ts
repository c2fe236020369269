import { createHash, timingSafeEqual } from 'node:crypto';
import type { RequestHandler } from 'express';
import ipaddr from 'ipaddr.js';
import { SluiceError, UsageError } from '../errors.js';
import type { Settings } from '../settings.js';

export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, '').toLowerCase();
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

export function requireToken(request: { mayMutate: boolean }): void {
  if (request.mayMutate) return;
  throw new SluiceError('UNAUTHENTICATED', 'Mutations need the header "Authorization: Bearer <SLUICE_TOKEN>".');
}

/** A web page could otherwise reach a local server, by having its own host name resolve to 127.0.0.1. */
export const onlyLocalNames: RequestHandler = (request, response, next) => {
  if (isLoopback(request.hostname ?? '')) return next();
  const message = 'This server answers only as localhost. Behind a proxy, send that as the Host header.';
  response.status(403).json({ errors: [{ message, extensions: { code: 'FORBIDDEN' } }] });
};
