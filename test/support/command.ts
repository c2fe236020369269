import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/package.js';
import { clientOf, eventually } from './client.js';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sluice test '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

/** The processes that were started for one data folder. */
export function processesOf(folder) {
  const lines = execFileSync('ps', ['-Awwo', 'pid=,args='], { encoding: 'utf8' }).split('\n');
  return lines
    .filter((line) => line.includes(basename(folder)))
    .map((line) => ({ pid: Number.parseInt(line, 10), line }));
}

/** Starts the built command, with none of the developer's own settings. It is stopped when the test ends. */
export function start(
  args,
  variables = {},
  { script = packagePath('dist/src/cli/main.js'), cwd = temporaryFolder() } = {},
) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(SLUICE_|NEO4J_|REDIS_|PORT$|HOST$)/.test(name));
  const child = spawn(process.execPath, [script, ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...variables },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }
  onTestFinished(() => stop());

  const printed = (pattern) =>
    Promise.race([
      eventually(
        () =>
          pattern.exec(output.stdout + output.stderr) ?? Promise.reject(new Error(`No ${pattern} in ${output.stderr}`)),
      ),
      ended.then(({ stderr }) => Promise.reject(new Error(`It ended: ${stderr}`))),
    ]);
  return {
    pid: child.pid,
    ended,
    stop,
    printed,
    client: async () => clientOf((await printed(/Search at (\S+)\/ /))[1]),
  };
}

export const run = (args, variables = {}) => start(args, variables).ended;
