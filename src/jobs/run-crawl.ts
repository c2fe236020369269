import type { CrawlTools } from '../crawl/page-fetcher.js';
import { SiteCrawl } from '../crawl/site-crawl.js';
import { SiteStore } from '../crawl/site-store.js';
import { type CrawlReport, NO_STATS } from '../crawl/types.js';
import { codeOf, messageOf } from '../errors.js';
import type { Graph } from '../graph/graph.js';
import { claimCrawl, Lease } from '../graph/leases.js';
import { repeat } from '../repeat.js';
import type { Resolver } from '../resolve/resolver.js';

const HEARTBEAT_MILLIS = 500;
/** Ends a crawl that keeps killing its worker, or that sites keep redirecting to one another. */
const MAX_ATTEMPTS = 5;

export interface JobContext {
  workerId: string;
  graph: Graph;
  tools: CrawlTools;
  resolver: Resolver;
}

function withFailure({ stats, problems }: CrawlReport, url: string, code: string, message: string): CrawlReport {
  return {
    stats: { ...stats, pagesWaiting: 0, problems: stats.problems + 1 },
    problems: [{ url, code, message }, ...problems],
  };
}

/** Runs a crawl, if it is still there to be claimed. Aborting gives it back to the queue. */
export async function runCrawl(id: string, context: JobContext, stopping: AbortController): Promise<void> {
  const { graph, workerId, tools, resolver } = context;
  const crawl = await claimCrawl(graph, id, workerId);
  if (!crawl) return;
  const lease = new Lease(graph, id, workerId);
  let siteCrawl: SiteCrawl | undefined;
  const report = (): CrawlReport => siteCrawl?.report() ?? { stats: NO_STATS, problems: [] };
  if (crawl.attempts > MAX_ATTEMPTS) {
    const message = `It was started ${MAX_ATTEMPTS} times; each time its worker died, or it was redirected to another site.`;
    return lease.finish('FAILED', withFailure(report(), crawl.url, 'TOO_MANY_ATTEMPTS', message));
  }

  const stopHeartbeat = repeat('report a crawl', HEARTBEAT_MILLIS, async () => {
    if (!(await lease.renew(report()))) stopping.abort();
  });
  try {
    siteCrawl = new SiteCrawl(crawl, tools, await SiteStore.open(graph, crawl), stopping.signal);
    const result = await siteCrawl.run();
    if (result.end === 'MOVED') return await lease.moveTo(result.url, report());
    if (result.end === 'INTERRUPTED') return await lease.giveBack(report());
    await resolver.drain();
    await lease.finish(result.end, report());
  } catch (error) {
    // The lease runs out, and the crawl is taken up again once the database is back.
    if (codeOf(error) === 'DATABASE_UNAVAILABLE') throw error;
    await lease.finish('FAILED', withFailure(report(), crawl.url, 'INTERNAL_ERROR', messageOf(error)));
  } finally {
    await stopHeartbeat();
  }
}
