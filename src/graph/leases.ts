// A worker holds a crawl by a lease that it keeps renewing. When the worker dies, the lease runs out and another takes over.
import type { CrawlReport } from '../crawl/types.js';
import { type Crawl, type CrawlStatus, LINK_TO_SITE, returnCrawls, siteProperties } from './crawls.js';
import type { Graph, Run } from './graph.js';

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
    // Writing takes the locks, so the next statement sees what any rival did.
    await run('MATCH (node:Crawl {id: $id})-[:OF]->(site) SET site.host = site.host, node.attempts = node.attempts', {
      id,
    });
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

const HELD = `MATCH (node:Crawl {id: $id}) SET node.attempts = node.attempts WITH node WHERE node.workerId = $workerId`;

export class Lease {
  readonly #holder: { id: string; workerId: string };

  constructor(
    private readonly run: Run,
    id: string,
    workerId: string,
  ) {
    this.#holder = { id, workerId };
  }

  /** Also publishes the crawl's progress. False: it was cancelled, or another worker has it. */
  async renew(report: CrawlReport): Promise<boolean> {
    const [held] = await this.run<{ status: CrawlStatus }>(
      `${HELD} SET node.leasedUntil = ${LEASE_END}, node.report = $report RETURN node.status AS status`,
      { ...this.#holder, report: JSON.stringify(report) },
    );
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

  async #release(report: CrawlReport, ifRunning: string, parameters: object = {}): Promise<void> {
    await this.run(
      `${HELD} SET node.report = $report REMOVE node.workerId, node.leasedUntil
       WITH node WHERE node.status = 'RUNNING' ${ifRunning}`,
      { ...this.#holder, ...parameters, report: JSON.stringify(report) },
    );
  }
}
