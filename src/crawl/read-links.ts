// Where a page leads: the links to follow, and those to leave alone.
import { remembering } from '../collections.js';
import { isHomePage } from '../extract/company/page-roles.js';
import { hasRelation, linksOf, relatedLinks } from '../page/links.js';
import type { Page } from '../page/model.js';
import { textOf } from '../page/tree.js';
import { phrasePattern } from '../values/phrase-patterns.js';
import { siteOf, webUrl } from '../values/url.js';
import { isPictureFile, ruleAgainst } from './link-rules.js';
import type { SkippedLink } from './skipped-links.js';
import type { Row } from './types.js';

export interface PageLinks {
  links: string[];
  skipped: SkippedLink[];
}

const TO_STOCK = phrasePattern(
  '(?:web|online ?)?shop, store, products, catalog(?:ue)?, properties, stock, produkte, boutique, tienda',
);

export const translationsOf = (page: Page): string[] =>
  relatedLinks(page, 'alternate').flatMap(({ element, url }) => (element.attributes.hreflang ? [url] : []));

/** Whether each address may be followed. One plain link is enough. */
function destinationsOf(page: Page, rows: Row[]): Map<string, boolean> {
  const destinations = new Map<string, boolean>();
  for (const { element, url } of [...linksOf(page), ...relatedLinks(page, 'next')]) {
    destinations.set(url, destinations.get(url) || !hasRelation(element, 'nofollow'));
  }
  const refresh = /url\s*=\s*["']?([^"']+)/i.exec(page.meta.get('refresh') ?? '')?.[1];
  // A row may lead on by a script, and not by a link.
  for (const { content } of rows)
    if (content.url && !destinations.has(content.url)) destinations.set(content.url, true);
  for (const url of [...translationsOf(page), refresh && webUrl(refresh, page.baseUrl)])
    if (url) destinations.set(url, true);
  return destinations;
}

const targetOf = remembering((address) => {
  const url = new URL(address);
  return { site: siteOf(url), isPicture: isPictureFile(url), rule: ruleAgainst(url) };
});

/** The page's links within its site. */
export function readLinks(page: Page, rows: Row[], isNofollow: boolean): PageLinks {
  const site = siteOf(page.url);
  const found: PageLinks = { links: [], skipped: [] };
  for (const [address, isOpen] of destinationsOf(page, rows)) {
    const target = targetOf(address);
    if (target.site !== site || target.isPicture) continue;
    const rule = target.rule ?? (isOpen && !isNofollow ? undefined : 'NOFOLLOW');
    if (rule) found.skipped.push([rule, address]);
    else found.links.push(address);
  }
  return found;
}

/** The other site that a home page sends shoppers to, if it does. */
export function shopElsewhere(page: Page): string | undefined {
  if (!isHomePage(page.url)) return undefined;
  const site = siteOf(page.url);
  const link = linksOf(page).find(({ element, url }) => {
    const other = siteOf(url);
    const caption = textOf(page, element);
    return (
      other !== site && !/app|play/i.test(caption) && TO_STOCK.test(`${caption.slice(0, 40)} ${other.split('.')[0]}`)
    );
  });
  return link && new URL('/', link.url).href;
}
