import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client } from 'undici';
import { SluiceError } from '../src/errors.js';
import { packagePath } from '../src/package.js';

export interface Server {
  pid: number | undefined;
  /** One connection, kept open. */
  client: Client;
  stop(): Promise<void>;
}

/** Runs a server until its output matches `ready`, whose first group is its host and port. */
export async function startServer(command: string[], options: SpawnOptions, ready: RegExp): Promise<Server> {
  const [program = '', ...flags] = command;
  const child = spawn(program, flags, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  process.once('exit', () => child.kill());
  let output = '';
  const address = await new Promise<string>((resolve, reject) => {
    const fail = (): void => reject(new SluiceError('BENCH_FAILED', `${program} did not start.\n${output}`));
    child.once('error', fail).once('exit', fail);
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        const [, found] = ready.exec(output) ?? [];
        if (found) resolve(found);
      });
    }
  });
  const client = new Client(`http://${address}`, { headersTimeout: 0 });
  async function stop(): Promise<void> {
    child.kill();
    await Promise.all([once(child, 'exit'), client.destroy()]);
  }
  return { pid: child.pid, client, stop };
}

/** `sluice serve`, and its Neo4j, on a data folder. */
export function startSluice(folder: string, settings: Record<string, string> = {}): Promise<Server> {
  const { PATH, HOME, XDG_CACHE_HOME } = process.env;
  const env = { PATH, HOME, XDG_CACHE_HOME, SLUICE_DATA_DIR: folder, PORT: '0', ...settings };
  const command = [process.execPath, packagePath('dist/src/cli/main.js'), 'serve'];
  return startServer(command, { cwd: folder, env }, /Search at http:\/\/(\S+)\/ /);
}

export async function post<T>({ client }: Server, path: string, body: string): Promise<T> {
  const response = await client.request({
    method: 'POST',
    path,
    headers: { 'content-type': 'application/json' },
    body,
  });
  const answer = (await response.body.json()) as T & { errors?: unknown };
  if (response.statusCode !== 200 || answer.errors) throw new Error(`${path}: ${JSON.stringify(answer)}`);
  return answer;
}
