import { uniqueBy } from '../collections.js';
import type { CrawlOptions } from '../crawl/types.js';
import { withDatabase } from '../database/with-database.js';
import { UsageError } from '../errors.js';
import { cancelCrawl, queueCrawls } from '../graph/crawls.js';
import { hasWorker } from '../graph/workers.js';
import { checkedOptions } from '../jobs/crawl-options.js';
import type { CrawlWorker } from '../jobs/worker.js';
import type { Settings } from '../settings.js';
import { stopSignal } from '../stopping.js';
import { readSiteList } from './lists.js';
import { printSummary, watchCrawls } from './watch-crawls.js';

export interface CrawlFlags extends Pick<CrawlOptions, 'domain' | 'maxPages' | 'maxDepth'> {
  list?: string;
}

export async function requestedCrawls(urls: string[], { list, ...options }: CrawlFlags): Promise<CrawlOptions[]> {
  const all = [...urls, ...(list ? await readSiteList(list) : [])];
  return uniqueBy(
    all.map((url) => checkedOptions({ ...options, url })),
    ({ url }) => url,
  );
}

export async function crawl(urls: string[], flags: CrawlFlags, settings: Settings): Promise<void> {
  const requested = await requestedCrawls(urls, flags);
  if (requested.length === 0) throw new UsageError('Give an address, or --list FILE.');
  await withDatabase(settings, async (graph) => {
    const signal = stopSignal();
    const ids = (await queueCrawls(graph, requested)).map(({ id }) => id);
    let ownWorker: CrawlWorker | undefined;
    // Asked again and again, because a `serve` that took the crawls may stop before they end.
    async function ensureWorker(): Promise<void> {
      if (ownWorker || (await hasWorker(graph.read))) return;
      ownWorker = await (await import('../jobs/worker.js')).startWorker(graph, settings, { onlyIds: ids });
    }
    let crawls = await watchCrawls(graph, ids, signal, ensureWorker);
    if (signal.aborted) {
      for (const id of ids) await cancelCrawl(graph, id);
      crawls = crawls.map((known) => (known.finishedAt ? known : { ...known, status: 'CANCELLED' }));
    }
    await ownWorker?.stop();
    await printSummary(graph, crawls);
    if (crawls.some(({ status }) => status !== 'SUCCEEDED')) process.exitCode = 1;
  });
}
