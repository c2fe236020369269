// A worker holds a crawl by a lease that it keeps renewing. When the worker dies, the lease runs out and another takes over.
// Claims and a crawl's writes both lock its site, so a worker that lost its lease unawares can write no more.
import type { CrawlReport } from '../crawl/types.js';
import { codeOf, SluiceError } from '../errors.js';
import { idsOf } from '../ids.js';
import { type Crawl, type CrawlOutcome, LINK_TO_SITE, returnCrawls, siteProperties, updateCrawl } from './crawls.js';
import type { Graph, Parameters, Run } from './graph.js';
import { lock } from './locks.js';

export const LEASE_SECONDS = 15;
export const LEASE_END = `datetime() + duration({seconds: ${LEASE_SECONDS}})`;

/** A worker, and where it runs. */
export interface Holder {
  id: string;
  host: string;
  pid: number;
}

export interface Progress {
  id: string;
  report: CrawlReport;
  /** Whether it has got so much further that its earlier attempts no longer count against it. */
  isFurther: boolean;
}

/** One crawl of a site at a time, so that one worker owns the politeness towards it. Gives each site's `oldest`. */
const OLDEST_READY = `node.status IN ['QUEUED', 'RUNNING'] AND coalesce(node.leasedUntil <= datetime(), true)
  AND NOT EXISTS { (site)<-[:OF]-(any:Crawl) WHERE any.leasedUntil > datetime() }
  WITH site, node ORDER BY node.number
  WITH site, head(collect(node)) AS oldest`;
/** A lease that ran out, as all do while the database is away, is good until another worker claims the site. */
const IS_HELD = `node.workerId = $workerId AND (node.status = 'RUNNING' OR node.leasedUntil > datetime())`;
const END_LEASE = 'REMOVE node.workerId, node.workerHost, node.workerPid, node.leasedUntil';
const CRAWLS = 'UNWIND $ids AS id MATCH (node:Crawl {id: id})';
const SITES = 'UNWIND $ids AS id MATCH (:Crawl {id: id})-[:OF]->(node) WITH DISTINCT node ORDER BY node.id';

/** The oldest waiting crawl of each idle site. */
export async function readyCrawlIds(run: Run, limit: number, among?: string[]): Promise<string[]> {
  const rows = await run<{ id: string }>(
    `MATCH (node:Crawl)-[:OF]->(site) WHERE ($among IS NULL OR node.id IN $among) AND ${OLDEST_READY}
     RETURN oldest.id AS id ORDER BY oldest.number LIMIT $limit`,
    { limit, among: among ?? null },
  );
  return idsOf(rows);
}

/** Leaves out a crawl that is no longer waiting, or whose site is busy. */
export function claimCrawls(graph: Graph, ids: string[], { id: workerId, host, pid }: Holder): Promise<Crawl[]> {
  return graph.transaction(async (run) => {
    await lock(run, SITES, { ids });
    await lock(run, CRAWLS, { ids: ids.toSorted() });
    return returnCrawls(
      run,
      `${CRAWLS}-[:OF]->(site) WHERE ${OLDEST_READY}
       CALL (site) { MATCH (site)<-[:OF]-(node) WHERE node.workerId IS NOT NULL ${END_LEASE} }
       WITH oldest AS node
       SET node.status = 'RUNNING', node.workerId = $workerId, node.workerHost = $host, node.workerPid = $pid,
           node.leasedUntil = ${LEASE_END}, node.attempts = node.attempts + 1,
           node.startedAt = coalesce(node.startedAt, datetime())`,
      { ids, workerId, host, pid },
    );
  });
}

/** Also publishes progress. Gives the crawls that are to go on: neither cancelled, nor with another worker. */
export function renewLeases(graph: Graph, workerId: string, crawls: Progress[]): Promise<{ id: string }[]> {
  const rows = crawls.map((crawl) => ({ ...crawl, report: JSON.stringify(crawl.report) }));
  return graph.transaction(async (run) => {
    await lock(run, CRAWLS, { ids: idsOf(crawls).sort() });
    return run(
      `UNWIND $rows AS row MATCH (node:Crawl {id: row.id}) WHERE ${IS_HELD}
       SET node.leasedUntil = ${LEASE_END},
           node.report = CASE WHEN node.outcome IS NULL THEN row.report ELSE node.report END,
           node.attempts = CASE WHEN row.isFurther THEN 1 ELSE node.attempts END
       WITH node WHERE node.status = 'RUNNING'
       RETURN node.id AS id`,
      { rows, workerId },
    );
  });
}

/** Those of the crawls that the worker may write for. No other can claim them until the transaction ends. */
export async function holdCrawls(run: Run, workerId: string, ids: string[]): Promise<Set<string>> {
  await lock(run, SITES, { ids });
  return new Set(idsOf(await run(`${CRAWLS} WHERE ${IS_HELD} RETURN id`, { ids, workerId })));
}

export function leaseLost(): SluiceError {
  return new SluiceError('LEASE_LOST', 'This worker no longer holds it.');
}

/** After such an error the crawl is taken up again, or has been already. It is no fault of the site or of a page. */
export function isInterruption(error: unknown): boolean {
  return ['DATABASE_UNAVAILABLE', 'LEASE_LOST'].includes(codeOf(error) ?? '');
}

export class Lease {
  /** Refuses every write once the lease is lost. */
  readonly graph: Graph;

  constructor(
    private readonly unguarded: Graph,
    private readonly crawl: Crawl,
    private readonly workerId: string,
  ) {
    this.graph = unguarded.guardedBy(async (run) => {
      if ((await holdCrawls(run, workerId, [crawl.id])).size === 0) throw leaseLost();
    });
  }

  async isCancelled(): Promise<boolean> {
    const found = await this.graph.read(`MATCH (:Crawl {id: $id, status: 'CANCELLED'}) RETURN 1`, {
      id: this.crawl.id,
    });
    return found.length > 0;
  }

  async noteFatal(urls: string[]): Promise<void> {
    await this.graph.write('MATCH (crawl:Crawl {id: $id}) SET crawl.fatalUrls = $urls', { id: this.crawl.id, urls });
  }

  /** Only merging is left, so a worker that takes over from here fetches nothing. */
  noteOutcome(outcome: CrawlOutcome, report: CrawlReport): Promise<void> {
    return this.#update(report, 'SET node.outcome = $outcome', { outcome });
  }

  finish(status: CrawlOutcome, report: CrawlReport): Promise<void> {
    return this.#release(report, 'SET node.status = $status, node.finishedAt = datetime() REMOVE node.outcome', {
      status,
    });
  }

  /** Puts the crawl back in the queue, unless it was cancelled. */
  giveBack(report: CrawlReport): Promise<void> {
    return this.#release(report, `SET node.status = 'QUEUED', node.attempts = node.attempts - 1`);
  }

  /** Queues the crawl again, for the site that its address redirects to. */
  moveTo(url: string, report: CrawlReport): Promise<void> {
    return this.#release(
      report,
      `MATCH (node)-[of:OF]->() DELETE of SET node.status = 'QUEUED', node.url = $url ${LINK_TO_SITE}`,
      { url, site: siteProperties(url) },
    );
  }

  #release(report: CrawlReport, ifRunning: string, parameters?: Parameters): Promise<void> {
    return this.#update(report, `${END_LEASE} WITH node WHERE node.status = 'RUNNING' ${ifRunning}`, parameters);
  }

  async #update(report: CrawlReport, cypher: string, parameters?: Parameters): Promise<void> {
    const { unguarded, crawl, workerId } = this;
    await updateCrawl(unguarded, crawl.id, `WHERE node.workerId = $workerId SET node.report = $report ${cypher}`, {
      ...parameters,
      workerId,
      report: JSON.stringify(report),
    });
  }
}
