// A worker holds a crawl by a lease that it keeps renewing. When the worker dies, the lease runs out and another takes over.
import type { CrawlReport } from '../crawl/types.js';
import { type Crawl, type CrawlStatus, LINK_TO_SITE, returnCrawls, siteProperties, updateCrawl } from './crawls.js';
import type { Graph, Parameters, Run } from './graph.js';
import { lock } from './locks.js';

export const LEASE_END = 'datetime() + duration({seconds: 15})';

/** One crawl of a site at a time, so that one worker owns the politeness towards it. */
const IS_READY = `node.status IN ['QUEUED', 'RUNNING']
  AND NOT EXISTS { (site)<-[:OF]-(any:Crawl) WHERE any.leasedUntil > datetime() }`;

/** The oldest waiting crawl of each idle site. */
export async function readyCrawlIds(run: Run, limit: number, among?: string[]): Promise<string[]> {
  const rows = await run<{ id: string }>(
    `MATCH (node:Crawl)-[:OF]->(site) WHERE ${IS_READY} AND ($among IS NULL OR node.id IN $among)
     WITH site, node ORDER BY node.number
     WITH site, head(collect(node)) AS oldest
     RETURN oldest.id AS id ORDER BY oldest.number LIMIT $limit`,
    { limit, among: among ?? null },
  );
  return rows.map(({ id }) => id);
}

/** Undefined when the crawl is no longer waiting, or its site is busy. */
export function claimCrawl(graph: Graph, id: string, workerId: string): Promise<Crawl | undefined> {
  return graph.transaction(async (run) => {
    await lock(run, 'MATCH (crawl:Crawl {id: $id})-[:OF]->(site) UNWIND [site, crawl] AS node', { id });
    const [crawl] = await returnCrawls(
      run,
      `MATCH (node:Crawl {id: $id})-[:OF]->(site) WHERE ${IS_READY}
       SET node.status = 'RUNNING', node.workerId = $workerId, node.leasedUntil = ${LEASE_END},
           node.attempts = node.attempts + 1, node.startedAt = coalesce(node.startedAt, datetime())`,
      { id, workerId },
    );
    return crawl;
  });
}

export class Lease {
  constructor(
    private readonly graph: Graph,
    private readonly id: string,
    private readonly workerId: string,
  ) {}

  /** Also publishes the crawl's progress. False: it was cancelled, or another worker has it. */
  async renew(report: CrawlReport): Promise<boolean> {
    const cypher = `SET node.leasedUntil = ${LEASE_END} RETURN node.status AS status`;
    const [held] = await this.#update<{ status: CrawlStatus }>(report, cypher);
    return held?.status === 'RUNNING';
  }

  async finish(status: 'SUCCEEDED' | 'FAILED', report: CrawlReport): Promise<void> {
    await this.#release(report, 'SET node.status = $status, node.finishedAt = datetime()', { status });
  }

  /** Puts the crawl back in the queue, unless it was cancelled. */
  async giveBack(report: CrawlReport): Promise<void> {
    await this.#release(report, `SET node.status = 'QUEUED', node.attempts = node.attempts - 1`);
  }

  /** Queues the crawl again, for the site that its address redirects to. */
  async moveTo(url: string, report: CrawlReport): Promise<void> {
    await this.#release(
      report,
      `MATCH (node)-[of:OF]->() DELETE of SET node.status = 'QUEUED', node.url = $url ${LINK_TO_SITE}`,
      { url, site: siteProperties(url) },
    );
  }

  async #release(report: CrawlReport, ifRunning: string, parameters?: Parameters): Promise<void> {
    const cypher = `REMOVE node.workerId, node.leasedUntil WITH node WHERE node.status = 'RUNNING' ${ifRunning}`;
    await this.#update(report, cypher, parameters);
  }

  #update<Row>(report: CrawlReport, cypher: string, parameters?: Parameters): Promise<Row[]> {
    return updateCrawl(this.graph, this.id, `WHERE node.workerId = $workerId SET node.report = $report ${cypher}`, {
      ...parameters,
      workerId: this.workerId,
      report: JSON.stringify(report),
    });
  }
}
