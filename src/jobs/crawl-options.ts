import type { CrawlOptions } from '../crawl/types.js';
import { domainNamed } from '../domains/domains.js';
import { checkRange, UsageError } from '../errors.js';
import { webUrl } from '../values/url.js';

const MAX_PAGES = 1_000_000;
const MAX_DEPTH = 100;

/** People leave out the scheme: `example.com` means `https://example.com/`. */
export function siteAddress(typed: string): string | undefined {
  const text = typed.trim();
  const isBareHost = /^([\p{L}\d-]+(\.[\p{L}\d-]+)*\.\p{L}{2,}|localhost|\d+(\.\d+){3})(:\d+)?([/?#]|$)/u.test(text);
  return webUrl(isBareHost ? `https://${text}` : text);
}

/** The options as a crawl stores them. Throws for any that it could not follow. */
export function checkedOptions(options: CrawlOptions): CrawlOptions {
  const url = siteAddress(options.url);
  if (!url) throw new UsageError(`"${options.url}" is not an http or https address.`);
  checkRange('maxPages', options.maxPages, 1, MAX_PAGES);
  checkRange('maxDepth', options.maxDepth, 0, MAX_DEPTH);
  if (options.domain !== undefined) domainNamed(options.domain);
  return { ...options, url };
}
