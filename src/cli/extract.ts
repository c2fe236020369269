import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { z } from 'zod';
import type { LivePages } from '../crawl/live-pages.js';
import { memoized } from '../collections.js';
import { domainNamed } from '../domains/domains.js';
import { messageOf, SluiceError, UsageError } from '../errors.js';
import type { Inspection } from '../extract/extract.js';
import { SiteTemplates } from '../extract/records/site-templates.js';
import type { RecordTemplate } from '../extract/records/templates.js';
import type { Teaching } from '../extract/templates/types.js';
import type { PageSource } from '../page/parse-page.js';
import type { Settings } from '../settings.js';
import { ThreadPool } from '../threads/thread-pool.js';
import { siteOf } from '../values/url.js';
import type { ModelReader } from './extract-with-model.js';
import { readLines } from './lists.js';

export interface ExtractFlags {
  list?: string;
  url?: string;
  domain?: string;
  highlight?: string;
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

async function inputsOf(pages: string[], { list, url, highlight }: ExtractFlags): Promise<Input[]> {
  if (pages.length === 0 && !list) throw new UsageError('Give a file, an address, or --list FILE.');
  const inputs: Input[] = [
    ...pages.map((page) => (/^https?:\/\//i.test(page) ? { url: page } : { file: page, url })),
    ...(list ? await listedInputs(list) : []),
  ];
  if (highlight === undefined) return inputs;
  if (inputs.length !== 1) throw new UsageError(`--highlight shows one page, and ${inputs.length} were given.`);
  const sources = [list, ...inputs.map((input) => ('file' in input ? input.file : undefined))];
  if (sources.some((source) => source && resolve(source) === resolve(highlight))) {
    throw new UsageError(`--highlight would overwrite ${highlight}, which is being read.`);
  }
  return inputs;
}

/** Reads pages on threads, and lets the result pages of a site teach its others. */
class PageReader {
  readonly #threads = new ThreadPool();
  readonly #templatesOf = memoized((_site: string) => new SiteTemplates());
  readonly #inFlight = new Set<{ site: string | undefined; first: Promise<unknown> }>();
  // Saved pages need no HTTP client, so they do not wait for one to load.
  #live: Promise<LivePages> | undefined;

  constructor(
    private readonly flags: ExtractFlags,
    private readonly settings: Settings,
    private readonly model: ModelReader | undefined,
  ) {}

  async read(input: Input): Promise<Inspection> {
    if ('error' in input) throw new SluiceError('UNREADABLE', input.error);
    const first = this.#inspect(input).then((inspection) => {
      this.#templatesOf(siteOf(inspection.extraction.url)).learn(inspection.template);
      return inspection;
    });
    const task = { site: input.url && URL.canParse(input.url) ? siteOf(input.url) : undefined, first };
    this.#inFlight.add(task);
    const inspection = await first.finally(() => this.#inFlight.delete(task));
    if (!inspection.openPlaces) return inspection;

    const site = siteOf(inspection.extraction.url);
    const others = [...this.#inFlight].filter((other) => (other.site ?? site) === site);
    await Promise.allSettled(others.map((other) => other.first));
    const templates = this.#templatesOf(site).fitting(inspection.openPlaces);
    return templates.length > 0 ? this.#inspect(input, templates) : inspection;
  }

  async close(): Promise<void> {
    await this.#threads.close();
    await (await this.#live)?.close();
  }

  async #inspect(input: Exclude<Input, { error: string }>, templates?: RecordTemplate[]): Promise<Inspection> {
    const source = 'file' in input ? input : await this.#fetch(input.url);
    const { flags, settings } = this;
    const options = {
      domain: flags.domain,
      segments: settings.segments,
      templates,
      isHighlighted: flags.highlight !== undefined,
    };
    const inspect = (teaching?: Teaching): Promise<Inspection> =>
      'file' in source
        ? this.#threads.run('inspectFile', { ...source, ...options, teaching })
        : this.#threads.run('inspect', { ...source, ...options, teaching });
    return this.model ? this.model.read(inspect) : inspect();
  }

  async #fetch(url: string): Promise<PageSource> {
    this.#live ??= import('../crawl/live-pages.js').then((module) => new module.LivePages(this.settings));
    return (await this.#live).fetch(url);
  }
}

export async function extract(pages: string[], flags: ExtractFlags, settings: Settings): Promise<void> {
  if (flags.domain !== undefined) domainNamed(flags.domain);
  const inputs = await inputsOf(pages, flags);
  const model = settings.llm && new (await import('./extract-with-model.js')).ModelReader(settings.llm);
  const reader = new PageReader(flags, settings, model);

  async function resultOf(input: Input): Promise<object> {
    const { extraction, highlighted } = await reader.read(input);
    if (flags.highlight !== undefined && highlighted) await writeFile(flags.highlight, highlighted);
    return extraction;
  }

  const pending: Promise<object>[] = [];
  async function writeNext(): Promise<void> {
    const result = (await pending.shift()) as object;
    if ('error' in result) process.exitCode = 1;
    if (!process.stdout.write(`${JSON.stringify(result)}\n`)) await once(process.stdout, 'drain');
  }
  for (const input of inputs) {
    pending.push(resultOf(input).catch((error: unknown) => ({ ...input, error: messageOf(error) })));
    if (pending.length >= READ_AHEAD) await writeNext();
  }
  while (pending.length > 0) await writeNext();
  model?.logCost();
  await reader.close();
}
