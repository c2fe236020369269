import { once } from 'node:events';
import { z } from 'zod';
import type { LivePages } from '../crawl/live-pages.js';
import { domainNamed } from '../domains/domains.js';
import { messageOf, SluiceError, UsageError } from '../errors.js';
import type { Extraction } from '../extract/extract.js';
import type { Settings } from '../settings.js';
import { ThreadPool } from '../threads/thread-pool.js';
import { readLines } from './lists.js';

export interface ExtractFlags {
  list?: string;
  url?: string;
  domain?: string;
}

type Input = { file: string; url?: string } | { url: string } | { error: string };

/** Enough pages in hand to keep every thread busy behind a slow one, and few enough that memory stays flat. */
const READ_AHEAD = 256;

const listEntry = z.object({ file: z.string(), url: z.string().optional() });

async function listedInputs(list: string): Promise<Input[]> {
  return (await readLines(list)).map(({ number, text }) => {
    try {
      return listEntry.parse(JSON.parse(text));
    } catch {
      return { error: `${list}, line ${number}: expected {"file": "…", "url": "…"}.` };
    }
  });
}

export async function extract(pages: string[], { list, url, domain }: ExtractFlags, settings: Settings): Promise<void> {
  if (pages.length === 0 && !list) throw new UsageError('Give a file, an address, or --list FILE.');
  if (domain !== undefined) domainNamed(domain);
  const inputs: Input[] = [
    ...pages.map((page) => (/^https?:\/\//i.test(page) ? { url: page } : { file: page, url })),
    ...(list ? await listedInputs(list) : []),
  ];
  const threads = new ThreadPool();
  // Saved pages need no HTTP client, so they do not wait for one to load.
  let live: Promise<LivePages> | undefined;
  const options = { domain, segments: settings.segments };

  async function read(input: Input): Promise<Extraction> {
    if ('error' in input) throw new SluiceError('UNREADABLE', input.error);
    if ('file' in input) return threads.run('extractFile', { ...input, ...options });
    live ??= import('../crawl/live-pages.js').then((module) => new module.LivePages(settings));
    return threads.run('extract', { ...(await (await live).fetch(input.url)), ...options });
  }

  const pending: Promise<object>[] = [];
  async function writeNext(): Promise<void> {
    const result = (await pending.shift()) as object;
    if ('error' in result) process.exitCode = 1;
    if (!process.stdout.write(`${JSON.stringify(result)}\n`)) await once(process.stdout, 'drain');
  }
  for (const input of inputs) {
    pending.push(read(input).catch((error: unknown) => ({ ...input, error: messageOf(error) })));
    if (pending.length >= READ_AHEAD) await writeNext();
  }
  while (pending.length > 0) await writeNext();
  await threads.close();
  await (await live)?.close();
}
