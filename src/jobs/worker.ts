import { hostname } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Renderer } from '../crawl/browser.js';
import { HttpClient } from '../crawl/http-client.js';
import { PageWriter } from '../crawl/page-writer.js';
import { codeOf } from '../errors.js';
import type { Graph } from '../graph/graph.js';
import { claimCrawls, type Holder, readyCrawlIds, renewLeases } from '../graph/leases.js';
import { queueDueCrawls } from '../graph/schedules.js';
import { announceWorker, dismissProcesses, fairShare, retireWorker, silentProcesses } from '../graph/workers.js';
import { idsOf, newId } from '../ids.js';
import { repeat } from '../repeat.js';
import { Resolver } from '../resolve/resolver.js';
import type { Settings } from '../settings.js';
import { ThreadPool } from '../threads/thread-pool.js';
import { CrawlJob, type JobContext } from './crawl-job.js';
import { inProcessRunner, redisRunner } from './runners.js';

/** Crawls mostly wait, out of politeness, so a worker runs many. */
const CRAWLS_PER_WORKER = 256;
const POLL_MILLIS = { idle: 200, busy: 1000 };
const HEARTBEAT_MILLIS = 500;
/** Larger batches merge faster, and a crawl that ends does not wait for this. */
const RESOLVE_MILLIS = 2000;
const LOOK_FOR_DEAD_MILLIS = 1000;
const ANNOUNCE_MILLIS = 5000;
const SCHEDULE_MILLIS = 5000;
const MAX_OFFERS = 1000;

interface WorkerOptions {
  /** It takes these crawls, and no others. */
  onlyIds?: string[];
  threads?: ThreadPool;
}

export interface CrawlWorker {
  /** Gives its unfinished crawls back to the queue. */
  stop(): Promise<void>;
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** The crawls of a process that is known to be dead need not wait for their leases to run out. */
async function freeCrawlsOfDead(graph: Graph, host: string): Promise<void> {
  const dead = (await silentProcesses(graph.read, host)).filter(hasEnded);
  if (dead.length > 0) await dismissProcesses(graph, host, dead);
}

/** Crawls and merges in this process until it is stopped. */
export async function startWorker(graph: Graph, settings: Settings, options: WorkerOptions = {}): Promise<CrawlWorker> {
  const { onlyIds, threads = new ThreadPool() } = options;
  // Left to itself, V8 lets a heap grow to four times what lives in it.
  setFlagsFromString('--heap-growing-percent=50');
  // Each of Crawlee's crawlers listens for Ctrl-C.
  process.setMaxListeners(Math.max(process.getMaxListeners(), 2 * CRAWLS_PER_WORKER));
  const runner = settings.redisUrl && !onlyIds ? await redisRunner(settings.redisUrl) : inProcessRunner();
  const tools = {
    settings,
    http: new HttpClient(settings.allowedHosts),
    threads,
    renderer: new Renderer(settings.browser),
    model: settings.llm && new (await import('../llm/language-model.js')).LanguageModel(settings.llm),
  };
  const holder: Holder = { id: newId('worker'), host: hostname(), pid: process.pid };
  const resolver = new Resolver(graph);
  const context: JobContext = { workerId: holder.id, graph, tools, resolver, writer: new PageWriter(graph, holder.id) };
  const jobs = new Map<string, CrawlJob>();
  let isStopping = false;
  let polledAt = 0;

  async function startCrawls(): Promise<void> {
    if (jobs.size > 0 && performance.now() - polledAt < POLL_MILLIS.busy) return;
    polledAt = performance.now();
    // Its own lease may have run out while the database was away.
    const isNew = (id: string): boolean => !jobs.has(id);
    const ready = (await readyCrawlIds(graph.read, MAX_OFFERS, onlyIds)).filter(isNew);
    if (ready.length === 0) return;
    await runner.offer(ready);
    const share = Math.min(CRAWLS_PER_WORKER, onlyIds?.length ?? (await fairShare(graph.read)));
    while (!isStopping && jobs.size < share) {
      const taken = await runner.take(share - jobs.size);
      if (taken.length === 0) return;
      for (const crawl of await claimCrawls(graph, taken.filter(isNew), holder)) {
        const job = new CrawlJob(crawl, context);
        jobs.set(job.id, job);
        void job.ended.then(() => jobs.delete(job.id));
      }
    }
  }

  async function reportCrawls(): Promise<void> {
    const held = [...jobs.values()];
    if (held.length === 0) return;
    const progress = held.map((job) => job.progress());
    const running = new Set(idsOf(await renewLeases(graph, holder.id, progress)));
    for (const job of held) if (!running.has(job.id)) job.stop();
  }

  const announce = (): Promise<void> => announceWorker(graph.write, holder);
  if (!onlyIds) await announce();
  const stopStarting = repeat('start crawls', POLL_MILLIS.idle, startCrawls);
  const stopReporting = repeat('report crawls', HEARTBEAT_MILLIS, reportCrawls);
  const loops = [
    repeat('merge records', RESOLVE_MILLIS, () => resolver.drain(() => isStopping)),
    repeat('look for dead workers', LOOK_FOR_DEAD_MILLIS, () => freeCrawlsOfDead(graph, holder.host)),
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
      await stopStarting();
      for (const job of jobs.values()) job.stop();
      await Promise.all([...[...jobs.values()].map(({ ended }) => ended), ...loops.map((stop) => stop())]);
      await stopReporting();
      await runner.close();
      await retireWorker(graph.write, holder.id);
      await Promise.all([tools.http.close(), tools.threads.close(), tools.renderer.close()]);
    },
  };
}
