import { batchesOf } from '../collections.js';
import { changeDepths, changeKinds, markPagesGone } from '../graph/pages.js';
import { storedPages } from '../graph/stored-pages.js';
import { idOf } from '../ids.js';
import { type Decision, SiteSieve } from '../sieve/site-sieve.js';
import type { Place } from './depths.js';
import { PagesNearHome } from './site-company.js';
import type { SiteStore } from './site-store.js';
import type { KnownPage } from './types.js';

/** How a crawl's fetching has ended. */
export interface Ending {
  isComplete: boolean;
  /** The keys of the pages that answered 404 or 410, or moved for good. */
  missing: ReadonlySet<string>;
  placeOf: (url: string) => Place;
}

const BATCH_SIZE = 200;

/** Gives whether the graph must hear of it. */
function decideKind({ visits }: SiteStore, key: string, decision: Decision, isComplete: boolean): boolean {
  const visited = visits.get(key);
  if (!visited) return false;
  const kind = decision.kind === 'product' && !visited.hasSubject ? 'other' : decision.kind;
  const isChanged = kind !== visited.kind && (isComplete || !visited.wasProduct);
  // Its record was held back, since the page alone did not look like a product's.
  const isVouchedFor = kind === 'product' && visited.ownKind !== 'product';
  visits.set(key, { ...visited, stage: decision.stage, kind: isChanged || isVouchedFor ? kind : visited.kind });
  return isChanged || isVouchedFor;
}

/**
 * Goes once through the site's stored pages. It marks those that are gone, and lets the site as a whole overrule what
 * each fetched page seemed to be. Gives the pages that speak for the company.
 */
export async function settlePages(store: SiteStore, { isComplete, missing, placeOf }: Ending): Promise<PagesNearHome> {
  const { graph, crawl, visits } = store;
  const [sieve, nearHome] = [new SiteSieve(), new PagesNearHome()];
  const [keys, goneIds]: [string[], string[]] = [[], []];
  const nearer: Pick<KnownPage, 'id' | 'depth'>[] = [];
  for await (const { page } of storedPages(graph.read, crawl, { withLinks: true })) {
    const { key, depth } = placeOf(page.url);
    if (!visits.has(key) && (missing.has(key) || (isComplete && page.depth <= crawl.maxDepth))) {
      goneIds.push(page.id);
      continue;
    }
    // A shorter way to a page may be found after it was stored.
    if (visits.has(key) && depth < page.depth) nearer.push({ id: page.id, depth });
    keys.push(key);
    sieve.hear(page);
    nearHome.add(key);
  }
  const changes: Pick<KnownPage, 'id' | 'kind'>[] = [];
  for (const [at, decision] of sieve.decide().entries()) {
    const key = keys[at] as string;
    if (decideKind(store, key, decision, isComplete))
      changes.push({ id: idOf('page', key), kind: visits.get(key)!.kind });
  }
  for (const batch of batchesOf(goneIds, BATCH_SIZE)) await markPagesGone(graph.write, batch);
  for (const batch of batchesOf(changes, BATCH_SIZE)) await changeKinds(graph, crawl.id, batch);
  for (const batch of batchesOf(nearer, BATCH_SIZE)) await changeDepths(graph.write, batch);
  return nearHome;
}
