// The work that runs on extraction threads.
import { readCrawledPage } from '../crawl/read-page.js';
import { readSitemap } from '../crawl/sitemap.js';
import { codeOf, messageOf } from '../errors.js';
import { inspect } from '../extract/extract.js';
import { inspectFile } from '../extract/extract-file.js';
import { rankUrls } from '../sieve/rank-urls.js';
import type { ExtraSegments } from '../sieve/types.js';

const tasks = {
  inspect,
  inspectFile,
  readCrawledPage,
  readSitemap,
  rankUrls: ({ urls, segments }: { urls: string[]; segments: ExtraSegments }) => rankUrls(urls, segments),
};

export type Tasks = typeof tasks;

/** An error loses its code on the way between threads, so it travels as a value. */
export type Outcome<T> = { result: T } | { code: string | undefined; message: string };

export async function runTask({ name, input }: { name: keyof Tasks; input: never }): Promise<Outcome<unknown>> {
  try {
    return { result: await tasks[name](input) };
  } catch (error) {
    return { code: codeOf(error), message: messageOf(error) };
  }
}
