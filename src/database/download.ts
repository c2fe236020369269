import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { EnvHttpProxyAgent, fetch, type Response } from 'undici';
import { progressBar } from '../log.js';

export interface Archive {
  url: string;
  sha256: string;
}

const STALL_MILLIS = 60_000;

export async function request(url: string): Promise<Response> {
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: STALL_MILLIS, bodyTimeout: STALL_MILLIS });
  const response = await fetch(url, { dispatcher });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/** Unpacks the archive's one top folder as `folder`. */
export async function downloadArchive({ url, sha256 }: Archive, folder: string): Promise<void> {
  const response = await request(url);
  const file = join(folder, 'download');
  const hash = createHash('sha256');
  const bar = progressBar('  {bar} {percentage}%');
  bar.start(Number(response.headers.get('content-length')), 0);
  try {
    await pipeline(async function* () {
      for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
        hash.update(chunk);
        bar.increment(chunk.length);
        yield chunk;
      }
    }, createWriteStream(file));
  } finally {
    bar.stop();
  }
  if (hash.digest('hex') !== sha256) throw new Error(`the file from ${url} is damaged: its checksum is wrong`);
  await promisify(execFile)('tar', ['-xf', 'download', '--strip-components=1'], { cwd: folder });
  await rm(file);
}

/** Fills a missing folder aside and then renames it, so that a broken download is never taken for a whole one. */
export async function fillOnce(folder: string, fill: (scratch: string) => Promise<void>): Promise<void> {
  if (existsSync(folder)) return;
  await mkdir(dirname(folder), { recursive: true });
  const scratch = await mkdtemp(`${folder}.part-`);
  try {
    await fill(scratch);
    await rename(scratch, folder);
  } catch (error) {
    // Another process may have filled it meanwhile.
    if (!existsSync(folder)) throw error;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
