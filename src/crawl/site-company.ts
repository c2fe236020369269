import { compareText } from '../collections.js';
import { decideCompany } from '../extract/company/read-company.js';
import { describeCompany, ensureCompany } from '../graph/companies.js';
import type { Crawl } from '../graph/crawls.js';
import type { Graph } from '../graph/graph.js';
import { storedClues } from '../graph/stored-pages.js';
import { idOf } from '../ids.js';
import type { PageVisit } from './types.js';

const PAGES_THAT_DESCRIBE_COMPANY = 30;

const stepsTo = (key: string): number => key.split(/[/?]/).length;
const byNearness = (a: string, b: string): number =>
  stepsTo(a) - stepsTo(b) || a.length - b.length || compareText(a, b);

/** The keys of the pages with the shortest addresses so far: the home page, then such as `/about` and `/imprint`. */
export class PagesNearHome {
  keys: string[] = [];

  admits(key: string): boolean {
    const last = this.keys[PAGES_THAT_DESCRIBE_COMPANY - 1];
    return last === undefined || byNearness(key, last) <= 0;
  }

  add(key: string): void {
    if (!this.admits(key) || this.keys.includes(key)) return;
    this.keys = [...this.keys, key].sort(byNearness).slice(0, PAGES_THAT_DESCRIBE_COMPANY);
  }
}

/** Gives a site that has answered its company, with a first name to show while the crawl runs. */
export async function introduceCompany(graph: Graph, crawl: Crawl, { page: { url }, clues }: PageVisit): Promise<void> {
  await ensureCompany(graph, crawl, url);
  if (clues && !crawl.ownerId) await describeCompany(graph, crawl.siteId, decideCompany([{ url, clues }]));
}

export async function settleCompany(graph: Graph, crawl: Crawl, { keys }: PagesNearHome): Promise<void> {
  const ids = keys.map((key) => idOf('page', key));
  await describeCompany(graph, crawl.siteId, decideCompany(await storedClues(graph.read, ids)));
}
