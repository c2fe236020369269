import { memoized, remembering } from '../collections.js';
import { webUrl } from '../values/url.js';
import type { Element, Page } from './model.js';
import { perPage } from './per-page.js';

export interface Link {
  readonly element: Element;
  readonly url: string;
}

/** Such a reference means the same on every page of its site. */
const FROM_ROOT = /^(\/|https?:\/\/)/;

/** Takes a site's root, a space and a reference. Menus repeat their links, and parsing an address is costly. */
const resolveFromRoot = remembering((both) => {
  const gap = both.indexOf(' ');
  return webUrl(both.slice(gap + 1), both.slice(0, gap));
});

function referenceOf({ tag, attributes }: Element): string | undefined {
  if (tag === 'a' || tag === 'area') return attributes.href;
  return tag === 'frame' || tag === 'iframe' ? attributes.src : undefined;
}

export function hasRelation(element: Element, relation: string): boolean {
  return element.attributes.rel?.toLowerCase().split(/\s+/).includes(relation) ?? false;
}

/** Links and frames that lead to other web pages, in document order. */
export const linksOf: (page: Page) => Link[] = perPage((page) => {
  const resolveRelative = memoized((reference: string) => webUrl(reference, page.baseUrl));
  const root = URL.parse('/', page.baseUrl)?.href;
  const links: Link[] = [];
  for (const element of page.elements) {
    const reference = referenceOf(element);
    if (!reference || reference.startsWith('#')) continue;
    const url =
      root && FROM_ROOT.test(reference) ? resolveFromRoot(`${root} ${reference}`) : resolveRelative(reference);
    if (url) links.push({ element, url });
  }
  return links;
});

const linkElements: (page: Page) => Element[] = perPage((page) => page.elements.filter(({ tag }) => tag === 'link'));

/** The targets of `<link rel=…>` elements. */
export function relatedLinks(page: Page, relation: string): Link[] {
  return linkElements(page).flatMap((element) => {
    if (!element.attributes.href || !hasRelation(element, relation)) return [];
    const url = webUrl(element.attributes.href, page.baseUrl);
    return url ? [{ element, url }] : [];
  });
}
