import { siteAddress, sitesIn } from '../../src/values/site-list.js';

const HAS_PATH = /[^/]\/[^/,;]/;

/** Within a path, a comma may be part of the address. */
const partsOf = (word: string): string[] => word.split(HAS_PATH.test(word) ? /[,;](?=https?:|$)/i : /[,;]/);

/** Nothing but addresses, however they are parted; or else a list as `sluice crawl --list` reads it. */
export function pastedSites(text: string): string[] {
  const words = text.split(/\s+/).flatMap(partsOf).filter(Boolean);
  const urls = words.flatMap((word) => siteAddress(word) ?? []);
  return [...new Set(urls.length > 0 && urls.length === words.length ? urls : sitesIn(text, 'The list'))];
}
