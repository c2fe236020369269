import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import { codeOf, messageOf } from '../errors.js';
import { type Installation, prepareHome } from './home.js';
import { callKeeper, type Greeting, socketPathOf } from './rendezvous.js';
import { type ServerProcess, startServer } from './server-process.js';

/** The command that started the keeper may be killed before it calls. */
const FIRST_CALL_MILLIS = 10_000;

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** The socket doubles as the folder's lock. False: another keeper holds it. */
async function claimSocket(door: Server, home: string): Promise<boolean> {
  try {
    await once(door.listen(socketPathOf(home)), 'listening');
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE') throw error;
    const rival = await callKeeper(home);
    rival?.destroy();
    if (rival) return false;
    await rm(socketPathOf(home), { force: true });
    return claimSocket(door, home);
  }
}

function turnAway(socket: Socket): void {
  socket.end(`${JSON.stringify({ stopping: true } satisfies Greeting)}\n`);
}

/** Does the work while no server can start in the folder. False: one is running, and nothing was done. */
export async function whileLocked(home: string, work: () => Promise<void>): Promise<boolean> {
  const door = createServer((socket) => turnAway(socket.on('error', () => undefined).resume()));
  if (!(await claimSocket(door, home))) return false;
  await work().finally(() => door.close());
  return true;
}

/**
 * Runs Neo4j for as long as any command uses it. Each user holds a socket open, and the system closes that socket
 * however the user ends. So the server outlives the command that started it only while another has joined.
 */
export class Keeper {
  readonly #users = new Set<Socket>();
  readonly #door = createServer({ allowHalfOpen: true }, (socket) => this.#admit(socket));
  #server: ServerProcess | undefined;
  #started: Promise<Greeting> | undefined;
  #stopping = false;

  constructor(private readonly installation: Installation) {}

  async open(): Promise<void> {
    if (!(await claimSocket(this.#door, this.installation.home))) return;
    this.#started = this.#start().catch((error: unknown) => ({ failure: messageOf(error) }));
    setTimeout(() => void this.#stopIfUnused(), FIRST_CALL_MILLIS).unref();
  }

  async #start(): Promise<Greeting> {
    const port = await freePort();
    await prepareHome(this.installation, port);
    await this.#run();
    return { uri: `bolt://127.0.0.1:${port}` };
  }

  async #run(): Promise<void> {
    if (this.#stopping) return;
    const server = startServer(this.installation);
    this.#server = server;
    await server.ready;
    // A server that crashed comes back on the same port, where its users' drivers find it again.
    server.ended.then(() => this.#run()).catch(() => this.#stop());
  }

  #admit(socket: Socket): void {
    socket.on('error', () => undefined).resume();
    if (this.#stopping) return turnAway(socket);
    this.#users.add(socket);
    void this.#started?.then((greeting) => socket.write(`${JSON.stringify(greeting)}\n`));
    const leave = (): void => {
      if (!this.#users.delete(socket)) return;
      // The last user hears the socket close only when the server has stopped, and its files are free.
      void this.#stopIfUnused().then(() => socket.destroy());
    };
    socket.once('end', leave).once('close', leave);
  }

  async #stopIfUnused(): Promise<void> {
    if (this.#users.size === 0) await this.#stop();
  }

  async #stop(): Promise<void> {
    this.#stopping = true;
    this.#server?.stop();
    await this.#started;
    await this.#server?.ended;
    this.#door.close();
    for (const socket of this.#users) socket.destroy();
  }
}
