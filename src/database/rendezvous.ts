import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The one line that a keeper sends to each user of its database. */
export type Greeting = { uri: string } | { failure: string } | { stopping: true };

/** macOS allows 104 bytes, and Linux 108. */
const MAX_SOCKET_PATH_BYTES = 100;

export function socketPathOf(home: string): string {
  const name = `sluice-${createHash('sha256').update(home).digest('hex').slice(0, 16)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  const inHome = join(home, 'keeper.sock');
  return Buffer.byteLength(inHome) <= MAX_SOCKET_PATH_BYTES ? inHome : join(tmpdir(), `${name}.sock`);
}

/** Undefined when no keeper runs for this folder. */
export async function callKeeper(home: string): Promise<Socket | undefined> {
  const socket = connect(socketPathOf(home));
  try {
    await once(socket, 'connect');
    // A keeper that dies shows as a closed socket.
    return socket.on('error', () => undefined);
  } catch {
    return undefined;
  }
}
