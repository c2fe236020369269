import { fork } from 'node:child_process';
import { mkdir, readFile, realpath } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, SluiceError } from '../errors.js';
import { log } from '../log.js';
import { packagePath } from '../package.js';
import type { Neo4jAddress, Settings } from '../settings.js';
import { type Installation, passwordFileOf } from './home.js';
import { provideJava } from './java.js';
import { provideNeo4jJars } from './neo4j-jars.js';
import { callKeeper, type Greeting, socketPathOf } from './rendezvous.js';

const RETRY_MILLIS = 300;

export interface ManagedDatabase {
  address: Neo4jAddress;
  passwordFile: string;
  /** Rejects if the server is lost for good while this process uses it. */
  lost: Promise<never>;
  /** The last to leave waits for the server to stop. */
  leave(): Promise<void>;
}

export async function makeHome(dataFolder: string): Promise<string> {
  try {
    await mkdir(join(dataFolder, 'neo4j'), { recursive: true, mode: 0o700 });
    return await realpath(join(dataFolder, 'neo4j'));
  } catch (error) {
    throw new SluiceError('DATABASE_FAILED', `Cannot keep data in SLUICE_DATA_DIR: ${messageOf(error)}`);
  }
}

export async function installationOf(home: string, cacheFolder: string): Promise<Installation> {
  return { home, java: await provideJava(cacheFolder), jarFolder: await provideNeo4jJars(cacheFolder) };
}

async function startKeeper(home: string, cacheFolder: string): Promise<void> {
  const installation = await installationOf(home, cacheFolder);
  log('Starting Neo4j…');
  // In a process group of its own, so that Ctrl-C reaches the commands first, and they can finish their writes.
  const keeper = fork(packagePath('dist/workers/database.js'), [JSON.stringify(installation)], {
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    execArgv: [],
  });
  await new Promise((resolve, reject) => {
    const advice = `Cannot make a socket at ${socketPathOf(home)}. Choose a SLUICE_DATA_DIR on a local disk.`;
    keeper.once('message', resolve).once('disconnect', () => reject(new SluiceError('DATABASE_FAILED', advice)));
  });
  keeper.unref();
}

function greetingFrom(socket: Socket): Promise<Greeting> {
  return new Promise((resolve) => {
    socket.once('data', (line) => resolve(JSON.parse(line.toString()) as Greeting));
    socket.once('close', () => resolve({ stopping: true }));
  });
}

/** Joins the Neo4j of the data folder, and starts it if it is not running. */
export async function joinManagedDatabase({ dataFolder, cacheFolder }: Settings): Promise<ManagedDatabase> {
  const home = await makeHome(dataFolder);
  for (;;) {
    const socket = await callKeeper(home);
    if (!socket) {
      await startKeeper(home, cacheFolder);
      continue;
    }
    const closed = new Promise<void>((resolve) => socket.once('close', () => resolve()));
    let isLeaving = false;
    const leave = (): Promise<void> => {
      isLeaving = true;
      socket.end();
      return closed;
    };
    const greeting = await greetingFrom(socket);
    if ('uri' in greeting) {
      const passwordFile = passwordFileOf(home);
      const password = (await readFile(passwordFile, 'utf8')).trim();
      const loss = new SluiceError(
        'DATABASE_FAILED',
        `Neo4j stopped. Start Sluice again; its logs are in ${join(home, 'logs')}.`,
      );
      const lost = new Promise<never>((_, reject) => socket.once('close', () => isLeaving || reject(loss)));
      return { address: { uri: greeting.uri, username: 'neo4j', password }, passwordFile, lost, leave };
    }
    await leave();
    if ('failure' in greeting) throw new SluiceError('DATABASE_FAILED', greeting.failure);
    await sleep(RETRY_MILLIS);
  }
}
