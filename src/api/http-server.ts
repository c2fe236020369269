import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, messageOf, SluiceError } from '../errors.js';
import type { Settings } from '../settings.js';
import { checkExposure } from './access.js';

/** Takes the port before anything slow starts, so that a taken one is reported at once. Until then it answers 503. */
export async function openPort(settings: Settings): Promise<Server> {
  checkExposure(settings);
  const { host, port } = settings;
  const server = createServer((request, response) => {
    if (request.url === '/live')
      return response.writeHead(200, { 'content-type': 'application/json' }).end('{"status":"ok"}');
    const errors = [{ message: 'Sluice is starting.', extensions: { code: 'STARTING' } }];
    return response
      .writeHead(503, { 'content-type': 'application/json', 'retry-after': '2' })
      .end(JSON.stringify({ errors }));
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const message =
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is taken. Stop the program that uses it, or choose another with PORT=${port + 1}.`
        : `Cannot listen on ${host}:${port} (${messageOf(error)}). Check HOST and PORT.`;
    throw new SluiceError('CANNOT_LISTEN', message);
  }
  return server;
}

export function originOf(server: Server): string {
  const { address, family, port } = server.address() as AddressInfo;
  const host = address === '0.0.0.0' || address === '::' ? 'localhost' : family === 'IPv6' ? `[${address}]` : address;
  return `http://${host}:${port}`;
}
