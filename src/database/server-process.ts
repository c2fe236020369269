import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { SluiceError } from '../errors.js';
import type { Installation } from './home.js';

/** Runs a command beside a watcher that stops it once standard input closes, as it does when the parent is killed. */
const TETHER = 'exec 3<&0; (read -r _ <&3; kill $$) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-';
const OUTPUT_KEPT = 100_000;

export interface ServerProcess {
  /** Rejects if the server ends before it is ready. */
  ready: Promise<void>;
  ended: Promise<void>;
  stop(): void;
}

function spawnServer({ java, jarFolder, home }: Installation): ChildProcess {
  const options = [
    // Without these the page cache falls back to a slow mode.
    ...['java.nio', 'java.io', 'sun.nio.ch'].map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`),
    // Otherwise Java asks, at each access to that cache, whether to warn of it.
    '--sun-misc-unsafe-memory-access=allow',
    '-XX:+ExitOnOutOfMemoryError',
    // Over a crawl, the optimising compiler takes more processor time from it than it gives back.
    '-XX:TieredStopAtLevel=1',
    // Its writes cost less than under the default collector, and no pause holds up a search.
    '-XX:+UseParallelGC',
    '-cp',
    join(jarFolder, '*'),
    'org.neo4j.server.Neo4jCommunity',
    `--home-dir=${home}`,
    `--config-dir=${join(home, 'conf')}`,
    '--console-mode',
  ];
  // Windows ends children with their parent by itself.
  if (process.platform === 'win32') return spawn(java, options, { cwd: home, windowsHide: true });
  return spawn('/bin/sh', ['-c', TETHER, 'sh', java, ...options], { cwd: home });
}

function startFailure(output: string, { home, jarFolder }: Installation): SluiceError {
  const cause = [...output.matchAll(/^(?:Caused by|Error): (.*)/gm)].at(-1)?.[1] ?? output.trim().split('\n').at(-1);
  const advice = /store_lock/.test(output)
    ? `Another Neo4j is using ${home}: stop it, or choose another SLUICE_DATA_DIR.`
    : /ClassNotFound|NoClassDefFound|ZipException/.test(output)
      ? `Its download is damaged: delete ${join(jarFolder, '..')} and run this again.`
      : `Its logs are in ${join(home, 'logs')}.`;
  return new SluiceError('DATABASE_FAILED', `Neo4j did not start: ${cause}\n${advice}`);
}

export function startServer(installation: Installation): ServerProcess {
  const child = spawnServer(installation);
  const ended = new Promise<void>((resolve) => child.once('close', () => resolve()));
  const ready = new Promise<void>((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        output = (output + text).slice(-OUTPUT_KEPT);
        if (/INFO +Started\./.test(output)) resolve();
      });
    }
    child.once('error', reject);
    void ended.then(() => reject(startFailure(output, installation)));
  });
  return { ready, ended, stop: () => child.kill() };
}
