import express, { type RequestHandler, type Router } from 'express';
import { packagePath } from '../package.js';

const OWN_ONLY = "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'; frame-ancestors 'none'";
/** Product images are its only foreign requests, and no string can become markup or script. */
const EXPLORER_POLICY = `${OWN_ONLY}; img-src 'self' http: https:; require-trusted-types-for 'script'`;
const EDITOR_POLICY = `${OWN_ONLY}; style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self' data:`;

function serveFolder(folder: string, policy: string): RequestHandler {
  const headers = { 'content-security-policy': policy, 'referrer-policy': 'no-referrer' };
  return express.static(packagePath(folder), { setHeaders: (response: express.Response) => response.set(headers) });
}

/** The explorer at `/`, and GraphiQL at `/graphiql/`. */
export function webPages(): Router {
  return express
    .Router()
    .use('/graphiql', serveFolder('dist/web/graphiql', EDITOR_POLICY))
    .use(serveFolder('dist/web', EXPLORER_POLICY));
}
