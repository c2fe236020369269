import { hashOf } from '../hash.js';
import { pageKeyOf, webUrl } from '../values/url.js';
import { type Content, isLink } from './features/content.js';

const MAX_LINKS_READ = 300;

/** A short stand-in for a page's address, for storing many of them. */
export function pageHashOf(url: string): number {
  return hashOf(pageKeyOf(url));
}

/** The pages that the content links to from its heading on, which leaves out menus and breadcrumbs. */
export function shownPages({ page, elements, heading }: Content): number[] {
  const start = heading?.tag === 'h1' ? heading.index : 0;
  const references = new Set(
    elements.filter((element) => element.index >= start && isLink(element)).map((link) => link.attributes.href ?? ''),
  );
  const urls = [...references].slice(0, MAX_LINKS_READ).flatMap((reference) => webUrl(reference, page.baseUrl) ?? []);
  const itself = pageHashOf(page.url);
  return [...new Set(urls.map(pageHashOf))].filter((hash) => hash !== itself);
}
