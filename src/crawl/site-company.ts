import { compareText } from '../collections.js';
import { decideCompany } from '../extract/company/read-company.js';
import { describeCompany, ensureCompany } from '../graph/companies.js';
import type { Crawl } from '../graph/crawls.js';
import type { Graph } from '../graph/graph.js';
import { storedClues } from '../graph/stored-pages.js';
import type { KnownPage, PageVisit } from './types.js';

const PAGES_THAT_DESCRIBE_COMPANY = 30;

/** Shortest addresses first: the home page, then such as `/about` and `/imprint`. */
function nearestHome(pages: Map<string, KnownPage>): KnownPage[] {
  const measured = [...pages].map(([key, page]) => ({ key, page, steps: key.split(/[/?]/).length }));
  measured.sort((a, b) => a.steps - b.steps || a.key.length - b.key.length || compareText(a.key, b.key));
  return measured.slice(0, PAGES_THAT_DESCRIBE_COMPANY).map(({ page }) => page);
}

/** Gives a site that has answered its company, with a first name to show while the crawl runs. */
export async function introduceCompany(graph: Graph, crawl: Crawl, { page: { url }, clues }: PageVisit): Promise<void> {
  await ensureCompany(graph, crawl, url);
  if (clues && !crawl.ownerId) await describeCompany(graph, crawl.siteId, decideCompany([{ url, clues }]));
}

/** Describes the company from all the site's stored pages, which are given by their keys. */
export async function settleCompany(graph: Graph, crawl: Crawl, pages: Map<string, KnownPage>): Promise<void> {
  await describeCompany(graph, crawl.siteId, decideCompany(await storedClues(graph.read, nearestHome(pages))));
}
