// Why a crawl that read pages found nothing.
import { storedPages } from '../graph/stored-pages.js';
import type { Problems } from './problems.js';
import type { SiteStore } from './site-store.js';

/** A closed `/cart` does not explain a hundred pages without a product. */
const TELLING_SHARE = 0.1;

/** Each follows a number of addresses. */
const CAUSES: Record<string, string> = {
  NOINDEX: 'with products say noindex, so the site does not want them listed',
  NOT_RENDERED: 'are drawn by scripts and could not be rendered; see that Chromium is installed',
  BOT_CHALLENGE: 'answered with a bot check, so the site does not want crawlers',
  COOKIE_WALL: 'answered with a consent page',
  ROBOTS_DISALLOWED: 'are closed to crawlers by robots.txt',
  NOT_REACHED: 'were still waiting when the crawl reached its limit; raise maxPages',
  DEPTH_LIMIT: 'lie too many links deep; raise maxDepth',
  NOFOLLOW: 'are linked only with nofollow',
  HTTP_ERROR: 'were refused by the site',
  SERVER_BUSY: 'met a busy or failing server; try again later',
  TIMEOUT: 'did not answer in time; try again later',
  NETWORK_ERROR: 'could not be reached',
  ADDRESS_REFUSED: 'lead to private addresses',
  OFF_SITE: 'lead to another site, which needs a crawl of its own',
  NOT_FOUND: 'were not found',
  SOFT_NOT_FOUND: 'say that they were not found',
  FILE: 'are files, such as PDF catalogues, and Sluice reads only pages',
};

async function likeliestCause({ graph, crawl, visits }: SiteStore, problems: Problems): Promise<string> {
  if (problems.countOf('FORM_NEEDS_POST') > 0) {
    return 'The stock seems to lie behind a search form that needs POST. Start at a result page, if one has an address.';
  }
  let hasLinks = false;
  for await (const { page, trace } of storedPages(graph.read, crawl, { withLinks: true })) {
    if (!trace) continue;
    if (page.shopElsewhere)
      return `The home page sends shoppers to ${page.shopElsewhere}, which needs a crawl of its own.`;
    hasLinks ||= page.links.length > 0;
  }
  const telling = Object.keys(CAUSES).filter((code) => problems.countOf(code) >= TELLING_SHARE * visits.size);
  const [code] = telling;
  if (code) return `Most likely because some addresses (${problems.countOf(code)}) ${CAUSES[code]}.`;
  if (!hasLinks) return 'No link leads on from there; start at a page that lists products.';
  return 'Nothing stood in the way, so the site probably shows none. If it does, start at a page that lists them.';
}

export async function explainNoProducts(store: SiteStore, problems: Problems): Promise<string> {
  const read =
    store.visits.size === 1
      ? 'The one page that was read is no product page and lists no products'
      : `None of the ${store.visits.size} pages that were read is a product page or lists products`;
  return `${read}. ${await likeliestCause(store, problems)}`;
}
