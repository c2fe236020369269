import type { CrawlOptions } from '../crawl/types.js';
import { domainNamed } from '../domains/domains.js';
import { checkRange, UsageError } from '../errors.js';
import { siteAddress } from '../values/site-list.js';

const MAX_PAGES = 1_000_000;
const MAX_DEPTH = 100;

/** The options as a crawl stores them. Throws for any that it could not follow. */
export function checkedOptions(options: CrawlOptions): CrawlOptions {
  const url = siteAddress(options.url);
  if (!url) throw new UsageError(`"${options.url}" is not an http or https address.`);
  checkRange('maxPages', options.maxPages, 1, MAX_PAGES);
  checkRange('maxDepth', options.maxDepth, 0, MAX_DEPTH);
  if (options.domain !== undefined) domainNamed(options.domain);
  return { ...options, url };
}
