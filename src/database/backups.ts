// Backups of the managed database, as Neo4j's own dumps. They hold the graph, and no password.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type FileHandle, mkdir, open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { messageOf, SluiceError, UsageError } from '../errors.js';
import { SNAPSHOT_NAME } from '../search/snapshot.js';
import type { Settings } from '../settings.js';
import { type Installation, passwordFileOf } from './home.js';
import { whileLocked } from './keeper.js';
import { installationOf, makeHome } from './managed.js';

const graphFolderOf = (home: string): string => join(home, 'data', 'databases', 'neo4j');

/** Neo4j Community can be copied only at rest. A command that starts meanwhile waits. */
async function atRest(settings: Settings, work: (installation: Installation) => Promise<void>): Promise<void> {
  if (settings.neo4j) throw new UsageError("NEO4J_URI names a Neo4j of your own. Use that server's neo4j-admin.");
  const home = await makeHome(settings.dataFolder);
  const isDone = await whileLocked(home, async () => work(await installationOf(home, settings.cacheFolder)));
  if (!isDone) throw new SluiceError('DATABASE_IN_USE', `Sluice is running on ${settings.dataFolder}. Stop it first.`);
}

function openFile(file: string, flags: 'r' | 'w'): Promise<FileHandle> {
  return open(file, flags, 0o600).catch((error: unknown) => {
    throw new SluiceError(flags === 'r' ? 'UNREADABLE' : 'UNWRITABLE', `Cannot open the backup: ${messageOf(error)}`);
  });
}

/** Runs `neo4j-admin database`, and closes the file. */
async function transfer(
  { java, jarFolder, home }: Installation,
  verb: 'dump' | 'load',
  file: FileHandle,
): Promise<void> {
  const command = [
    'org.neo4j.cli.AdminTool',
    'database',
    verb,
    'neo4j',
    verb === 'dump' ? '--to-stdout' : '--from-stdin',
  ];
  const admin = spawn(java, ['-XX:TieredStopAtLevel=1', '-cp', join(jarFolder, '*'), ...command], {
    env: { ...process.env, NEO4J_HOME: home, NEO4J_CONF: join(home, 'conf') },
    stdio: verb === 'dump' ? ['ignore', file.fd, 'pipe'] : [file.fd, 'ignore', 'pipe'],
  });
  const [said] = await Promise.all([text(admin.stderr!), once(admin, 'close')]).finally(() => file.close());
  if (admin.exitCode === 0) return;
  const cause = /logical log/i.test(said)
    ? 'it was not shut down cleanly. Start and stop Sluice once.'
    : (said
        .trim()
        .split('\n')
        .findLast((line) => /fail|error/i.test(line)) ?? said.trim());
  throw new SluiceError('DATABASE_FAILED', `Neo4j could not ${verb} the graph: ${cause}`);
}

export function backUp(file: string, settings: Settings): Promise<void> {
  return atRest(settings, async (installation) => {
    if (!existsSync(graphFolderOf(installation.home))) throw new UsageError(`${settings.dataFolder} holds no graph.`);
    if (existsSync(file)) throw new UsageError(`${file} exists. Name a new file, so that no backup is lost.`);
    const unfinished = `${file}.unfinished`;
    try {
      await transfer(installation, 'dump', await openFile(unfinished, 'w'));
      await rename(unfinished, file);
    } finally {
      await rm(unfinished, { force: true });
    }
  });
}

/** Never over another graph. The backup is unpacked aside, so a damaged one leaves nothing behind. */
export function restore(file: string, settings: Settings): Promise<void> {
  return atRest(settings, async (installation) => {
    const { home } = installation;
    if (existsSync(join(home, 'data'))) {
      throw new UsageError(`${home} holds a graph. Move that folder away, or choose another SLUICE_DATA_DIR.`);
    }
    const aside = join(home, 'restoring');
    try {
      await rm(aside, { recursive: true, force: true });
      await mkdir(join(aside, 'conf'), { recursive: true });
      await transfer({ ...installation, home: aside }, 'load', await openFile(file, 'r'));
      // Both are of the graph that was here before. The next start makes new ones.
      for (const stale of [passwordFileOf(home), join(settings.dataFolder, SNAPSHOT_NAME)])
        await rm(stale, { force: true });
      await rename(join(aside, 'data'), join(home, 'data'));
    } finally {
      await rm(aside, { recursive: true, force: true });
    }
  });
}
