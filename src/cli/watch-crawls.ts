import { setTimeout as sleep } from 'node:timers/promises';
import { sumOf } from '../collections.js';
import { isSkip } from '../crawl/problem-codes.js';
import { NO_STATS } from '../crawl/types.js';
import { type Crawl, isFinished } from '../graph/crawls.js';
import type { Graph } from '../graph/graph.js';
import { nodesById } from '../graph/reads.js';
import { printable, progressBar } from '../log.js';

const POLL_MILLIS = 250;
const PROBLEMS_SHOWN = 3;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Shows progress until every crawl has finished or the signal aborts, and gives the crawls as they then stand. */
export async function watchCrawls(
  graph: Graph,
  ids: string[],
  signal: AbortSignal,
  eachPoll?: () => Promise<void>,
): Promise<Crawl[]> {
  const bar = progressBar('Crawling {bar} {value}/{total} pages, {records} records, {finished}/{sites} sites done');
  bar.start(1, 0, { records: 0, finished: 0, sites: ids.length });
  try {
    for (;;) {
      await eachPoll?.();
      const crawls = (await nodesById(graph.read, 'crawl', ids)).filter((crawl) => crawl !== undefined);
      const sum = (field: 'pagesFetched' | 'pagesWaiting' | 'records'): number =>
        sumOf(crawls, ({ report }) => report?.stats[field] ?? 0);
      bar.setTotal(Math.max(1, sum('pagesFetched') + sum('pagesWaiting')));
      bar.update(sum('pagesFetched'), { records: sum('records'), finished: crawls.filter(isFinished).length });
      if (signal.aborted || crawls.every(isFinished)) return crawls;
      await sleep(POLL_MILLIS);
    }
  } finally {
    bar.stop();
  }
}

export async function printSummary(graph: Graph, crawls: Crawl[]): Promise<void> {
  const owners = await nodesById(
    graph.read,
    'company',
    crawls.map(({ ownerId }) => ownerId ?? ''),
  );
  for (const [index, { url, status, report }] of crawls.entries()) {
    const { stats, problems } = report ?? { stats: NO_STATS, problems: [] };
    const owner = owners[index] ? ` (${owners[index].name})` : '';
    const counts = [
      `${counted(stats.pagesFetched, 'page')}${stats.pagesUnchanged ? ` (${stats.pagesUnchanged} unchanged)` : ''}`,
      counted(stats.productPages, 'product page'),
      counted(stats.listingPages, 'listing'),
      counted(stats.records, 'record'),
      ...(stats.listingQuality ? [`listing quality ${stats.listingQuality.score.toFixed(2)}`] : []),
      counted(stats.problems - stats.skipped, 'problem'),
      ...(stats.skipped ? [`${stats.skipped} skipped`] : []),
    ];
    const shown = problems
      .filter(({ code }) => !isSkip(code))
      .slice(0, PROBLEMS_SHOWN)
      .map((problem) => `  ${problem.code} ${problem.url}: ${problem.message}`);
    console.log(printable([`${url}${owner} ${status.toLowerCase()}: ${counts.join(', ')}`, ...shown].join('\n')));
  }
}
