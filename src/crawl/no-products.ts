// Why a crawl that read pages found nothing.
import type { Problems } from './problems.js';
import type { KnownPage } from './types.js';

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

function likeliestCause(pages: KnownPage[], problems: Problems): string {
  if (problems.countOf('FORM_NEEDS_POST') > 0) {
    return 'The stock seems to lie behind a search form that needs POST. Start at a result page, if one has an address.';
  }
  const elsewhere = pages.find((page) => page.shopElsewhere)?.shopElsewhere;
  if (elsewhere) return `The home page sends shoppers to ${elsewhere}, which needs a crawl of its own.`;
  const telling = Object.keys(CAUSES).filter((code) => problems.countOf(code) >= TELLING_SHARE * pages.length);
  const [code] = telling;
  if (code) return `Most likely because some addresses (${problems.countOf(code)}) ${CAUSES[code]}.`;
  if (pages.every(({ links }) => links.length === 0))
    return 'No link leads on from there; start at a page that lists products.';
  return 'Nothing stood in the way, so the site probably shows none. If it does, start at a page that lists them.';
}

export function explainNoProducts(pages: KnownPage[], problems: Problems): string {
  const read =
    pages.length === 1
      ? 'The one page that was read is no product page and lists no products'
      : `None of the ${pages.length} pages that were read is a product page or lists products`;
  return `${read}. ${likeliestCause(pages, problems)}`;
}
