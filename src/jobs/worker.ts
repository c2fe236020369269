import { hostname } from 'node:os';
import { Renderer } from '../crawl/browser.js';
import { HttpClient } from '../crawl/http-client.js';
import { messageOf } from '../errors.js';
import type { Graph } from '../graph/graph.js';
import { readyCrawlIds } from '../graph/leases.js';
import { queueDueCrawls } from '../graph/schedules.js';
import { announceWorker, retireWorker } from '../graph/workers.js';
import { newId } from '../ids.js';
import { log } from '../log.js';
import { repeat } from '../repeat.js';
import { Resolver } from '../resolve/resolver.js';
import type { Settings } from '../settings.js';
import { ThreadPool } from '../threads/thread-pool.js';
import { type JobContext, runCrawl } from './run-crawl.js';
import { CRAWLS_PER_WORKER, inProcessRunner, redisRunner } from './runners.js';

const POLL_MILLIS = 200;
const RESOLVE_MILLIS = 500;
const ANNOUNCE_MILLIS = 5000;
const SCHEDULE_MILLIS = 5000;
const MAX_OFFERS = 1000;

export interface CrawlWorker {
  /** Gives its unfinished crawls back to the queue. */
  stop(): Promise<void>;
}

/** Crawls and merges in this process until it is stopped. With `onlyIds` it takes those crawls, and no others. */
export async function startWorker(graph: Graph, settings: Settings, onlyIds?: string[]): Promise<CrawlWorker> {
  // Each of Crawlee's crawlers listens for Ctrl-C.
  process.setMaxListeners(Math.max(process.getMaxListeners(), 2 * CRAWLS_PER_WORKER));
  const tools = {
    settings,
    http: new HttpClient(settings.allowedHosts),
    threads: new ThreadPool(),
    renderer: new Renderer(settings.browser),
  };
  const context: JobContext = { workerId: newId('worker'), graph, tools, resolver: new Resolver(graph) };
  const running = new Set<AbortController>();
  let isStopping = false;

  async function work(crawlId: string): Promise<void> {
    if (isStopping) return;
    const stopping = new AbortController();
    running.add(stopping);
    await runCrawl(crawlId, context, stopping).catch((error: unknown) =>
      log(`${crawlId} was cut short: ${messageOf(error)}`, 'warn'),
    );
    running.delete(stopping);
  }

  const { redisUrl } = settings;
  const runner = redisUrl && !onlyIds ? await redisRunner(redisUrl, work) : inProcessRunner(work);
  const announce = (): Promise<void> => announceWorker(graph.write, context.workerId, hostname());
  if (!onlyIds) await announce();
  const loops = [
    repeat('start crawls', POLL_MILLIS, async () => runner.offer(await readyCrawlIds(graph.read, MAX_OFFERS, onlyIds))),
    repeat('merge records', RESOLVE_MILLIS, () => context.resolver.drain(() => isStopping)),
    ...(onlyIds
      ? []
      : [
          repeat('announce this worker', ANNOUNCE_MILLIS, announce),
          repeat('start scheduled crawls', SCHEDULE_MILLIS, () => queueDueCrawls(graph)),
        ]),
  ];

  return {
    async stop() {
      isStopping = true;
      for (const stopping of running) stopping.abort();
      await Promise.all(loops.map((stop) => stop()));
      await runner.close();
      await retireWorker(graph.write, context.workerId);
      await Promise.all([tools.http.close(), tools.threads.close(), tools.renderer.close()]);
    },
  };
}
