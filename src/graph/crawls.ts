import type { CrawlOptions, CrawlReport } from '../crawl/types.js';
import { idOf, newId } from '../ids.js';
import { siteOf } from '../values/url.js';
import type { Graph, Parameters, Run } from './graph.js';
import { advanceCounter, lock } from './locks.js';
import { lookUp } from './look-up.js';
import { withoutNulls } from './properties.js';

export type CrawlOutcome = 'SUCCEEDED' | 'FAILED';
export type CrawlStatus = 'QUEUED' | 'RUNNING' | 'CANCELLED' | CrawlOutcome;

export interface Crawl extends CrawlOptions {
  id: string;
  /** Counts up, in the order that crawls were asked for. */
  number: number;
  status: CrawlStatus;
  siteId: string;
  /** The site's company, once the site has answered. */
  ownerId?: string;
  /** Missing until a worker has reported. */
  report?: CrawlReport;
  /** How it will end, once its records are merged. */
  outcome?: CrawlOutcome;
  /** How often a worker took it up and died, since it last got further. */
  attempts: number;
  /** The pages that a worker was reading when it died. */
  fatalUrls?: string[];
  startedAt?: number;
  finishedAt?: number;
}

const OPTIONS = '.url, .domain, .maxPages, .maxDepth';

export const CRAWL = `node {
  .id, .number, .status, .outcome, .attempts, .fatalUrls, .report, ${OPTIONS}, .companyId, .onlyUrls,
  startedAt: node.startedAt.epochMillis, finishedAt: node.finishedAt.epochMillis,
  siteId: head([(node)-[:OF]->(site) | site.id]),
  ownerId: head([(node)-[:OF]->()<-[:OWNS]-(owner) | owner.id])
}`;

export function crawlFrom(row: object): Crawl {
  const { report, ...crawl } = withoutNulls<Omit<Crawl, 'report'> & { report?: string }>(row);
  return { ...crawl, report: report ? (JSON.parse(report) as CrawlReport) : undefined };
}

export async function returnCrawls(run: Run, cypher: string, parameters: Parameters): Promise<Crawl[]> {
  const rows = await run<{ node: object }>(`${cypher} RETURN ${CRAWL} AS node`, parameters);
  return rows.map(({ node }) => crawlFrom(node));
}

export function isFinished({ status }: Crawl): boolean {
  return status !== 'QUEUED' && status !== 'RUNNING';
}

/** Ties the crawl `node` to the site of `$site`. */
export const LINK_TO_SITE = `
  MERGE (site:Site {id: $site.id}) ON CREATE SET site = $site
  CREATE (node)-[:OF]->(site)`;

export function siteProperties(url: string): object {
  return { id: idOf('site', siteOf(url)), host: siteOf(url), url: new URL('/', url).href };
}

export async function createCrawls(run: Run, requested: CrawlOptions[]): Promise<Crawl[]> {
  const crawls: Crawl[] = [];
  for (const options of requested) {
    const number = await advanceCounter(run, 'crawls');
    const queued = await returnCrawls(
      run,
      `CREATE (node:Crawl $options)
       SET node.id = $id, node.number = $number, node.status = 'QUEUED', node.attempts = 0
       ${LINK_TO_SITE}`,
      { id: newId('crawl'), number, options, site: siteProperties(options.url) },
    );
    crawls.push(...queued);
  }
  return crawls;
}

export function queueCrawls(graph: Graph, requested: CrawlOptions[]): Promise<Crawl[]> {
  return graph.transaction((run) => createCrawls(run, requested));
}

export async function countWork(run: Run): Promise<Record<string, number>> {
  const [counts = {}] = await run<Record<string, number>>(
    `RETURN COUNT { (:Crawl {status: 'QUEUED'}) } AS queued_crawls, COUNT { (:Crawl {status: 'RUNNING'}) } AS running_crawls,
       COUNT { (:Pending) } AS pending_records`,
  );
  return counts;
}

/** Runs a statement that follows on from the crawl `node`, while no other can change that. */
export function updateCrawl<Row>(graph: Graph, id: string, cypher: string, parameters?: Parameters): Promise<Row[]> {
  const match = 'MATCH (node:Crawl {id: $id})';
  return graph.transaction(async (run) => {
    await lock(run, match, { id });
    return run<Row>(`${match} ${cypher}`, { ...parameters, id });
  });
}

/** Its worker notices at its next heartbeat. A crawl that has finished stays as it is. */
export async function cancelCrawl(graph: Graph, id: string): Promise<void> {
  await updateCrawl(
    graph,
    id,
    `WHERE node.status IN ['QUEUED', 'RUNNING'] SET node.status = 'CANCELLED', node.finishedAt = datetime()`,
  );
}

/** Newest first. */
export function listCrawls(run: Run, limit: number, before: number = Number.MAX_SAFE_INTEGER): Promise<Crawl[]> {
  return returnCrawls(
    run,
    'MATCH (node:Crawl) WHERE node.number < $before WITH node ORDER BY node.number DESC LIMIT $limit',
    { limit, before },
  );
}

/** For each kind of node: its sites, and the pages of each that stand for it. No page means the whole site. */
const RECRAWL_SCOPES = {
  company: 'MATCH (:Company {id: $id})-[:OWNS]->(site) WITH site, null AS onlyUrls',
  site: 'MATCH (site:Site {id: $id}) WITH site, null AS onlyUrls',
  product: `${lookUp('product:Product', '$id')}
            MATCH (product)<-[:DESCRIBES]-()<-[:SHOWS]-(page)<-[:HAS_PAGE]-(site)
            WITH site, collect(DISTINCT page.url) AS onlyUrls`,
  page: `${lookUp('page:Page', '$id')} MATCH (page)<-[:HAS_PAGE]-(site) WITH site, [page.url] AS onlyUrls`,
};

export type RecrawlKind = keyof typeof RECRAWL_SCOPES;

export function isRecrawlKind(kind: string): kind is RecrawlKind {
  return Object.hasOwn(RECRAWL_SCOPES, kind);
}

/** The options of each site's last whole crawl that succeeded, or else of its last. */
export async function recrawlOptions(run: Run, kind: RecrawlKind, id: string): Promise<CrawlOptions[]> {
  const rows = await run<{ options: object }>(
    `${RECRAWL_SCOPES[kind]}
     CALL (site) {
       MATCH (site)<-[:OF]-(last:Crawl) WHERE last.onlyUrls IS NULL
       RETURN last ORDER BY last.status = 'SUCCEEDED' DESC, last.number DESC LIMIT 1
     }
     RETURN last {${OPTIONS}, onlyUrls: onlyUrls} AS options ORDER BY site.host`,
    { id },
  );
  return rows.map(({ options }) => {
    const last = withoutNulls<CrawlOptions>(options);
    return { ...last, url: last.onlyUrls?.[0] ?? last.url };
  });
}
