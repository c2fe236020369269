import type { Element, Page } from '../../page/model.js';
import { textLength } from '../../page/tree.js';
import { pageKeyOf, webUrl } from '../../values/url.js';
import type { Path } from '../path-segments.js';
import { wordsOf } from '../words/lexicon.js';
import { type Section, sectionNamed, sectionsIn } from '../words/sections.js';
import { type Content, type Features, isLink } from './content.js';
import { hintsAbout } from './hints.js';
import { titleStart } from './main-heading.js';

const MAX_LABEL_LENGTH = 60;
const MAX_BREADCRUMB_LENGTH = 400;
/** How far above a menu's link its heading can stand. */
const MAX_MENU_DEPTH = 8;
const MAX_LINKS_RESOLVED = 150;

function firstLine(page: Page, { textStart, textEnd }: Element): string {
  const start = page.text.slice(textStart, Math.min(textEnd, textStart + MAX_LABEL_LENGTH));
  return start.trim().split('\n', 1)[0] ?? '';
}

/** The page's links to itself, and how many pages below its own address it links to. */
function ownLinks({ page, isContent }: Content): { toSelf: Element[]; below: number } {
  const key = pageKeyOf(page.url);
  const folder = key.replace(/\.\w+$/, '');
  const name = folder.slice(folder.lastIndexOf('/') + 1);
  // Parsing an address is costly, and most links can be seen to lead elsewhere.
  const candidates = page.elements.filter((element) => {
    const href = element.attributes.href ?? '';
    return isLink(element) && (href.includes(name) || !/^(\/|\.\.|\w+:)/.test(href));
  });
  const toSelf: Element[] = [];
  const below = new Set<string>();
  for (const link of candidates.slice(0, MAX_LINKS_RESOLVED)) {
    const url = webUrl(link.attributes.href ?? '', page.baseUrl);
    const target = url && pageKeyOf(url);
    if (target === key) toSelf.push(link);
    else if (target?.startsWith(`${folder}/`) && isContent[link.index]) below.add(target);
  }
  return { toSelf, below: below.size };
}

/** The section whose heading a menu lists this link under: `<li>Products<ul>…` or `<h4>Products</h4><ul>…`. */
function menuSection(page: Page, link: Element): Section | undefined {
  for (let at = link; at.parent && link.depth - at.depth < MAX_MENU_DEPTH; at = at.parent) {
    const label = at.parent.children.slice(0, 2).find((child) => textLength(child) > 0);
    if (!label || label.tag === at.tag || label.index > at.index || textLength(label) > MAX_LABEL_LENGTH) continue;
    const section = sectionNamed(firstLine(page, label));
    if (section) return section;
  }
  return undefined;
}

function breadcrumbs({ page }: Content): string[] {
  const trail = page.elements.find(
    (element) =>
      textLength(element) > 0 &&
      textLength(element) < MAX_BREADCRUMB_LENGTH &&
      hintsAbout(element).includes('breadcrumb'),
  );
  if (!trail) return [];
  return page.texts
    .filter(({ start, end }) => start >= trail.textStart && end <= trail.textEnd && end - start > 2)
    .map(({ start, end }) => page.text.slice(start, end));
}

/** The menu entry that is lit up while another page is shown: the section that this page belongs to. */
function currentSection({ page, isContent }: Content): Section | undefined {
  for (const element of page.elements) {
    if ((element.tag !== 'li' && element.tag !== 'a') || isContent[element.index]) continue;
    const section = hintsAbout(element).includes('current') && sectionNamed(firstLine(page, element));
    if (section) return section;
  }
  return undefined;
}

/**
 * Where the page stands in its site. The address, the breadcrumbs and the menus are pooled, so that what the model
 * learns from `/products/…` also holds for a site that only says so in its menu.
 */
export function placeFeatures(content: Content, path: Path): Features {
  const { page, heading } = content;
  const { toSelf, below } = ownLinks(content);
  const crumbs = breadcrumbs(content);
  const names = [
    path.named,
    heading && sectionNamed(firstLine(page, heading)),
    ...toSelf.slice(0, 1).map((link) => sectionNamed(firstLine(page, link))),
    sectionNamed(titleStart(page)),
  ];
  const markedAbove = [
    crumbs.slice(0, -1).map(sectionNamed).findLast(Boolean),
    toSelf.map((link) => menuSection(page, link)).find(Boolean),
    currentSection(content),
  ];
  // A section's own page lights up its menu entry too, and is not under it.
  const above = [path.under, ...markedAbove.filter((section) => !names.includes(section))];
  const mentioned = sectionsIn(wordsOf(`${path.segments.at(-1) ?? ''} ${heading ? firstLine(page, heading) : ''}`));
  const named = (section: Section): number => names.filter((name) => name === section).length;
  return {
    'place.underProducts': above.includes('products'),
    'place.underCategory': above.includes('category'),
    'place.underEditorial': above.includes('editorial'),
    'place.underCompany': above.includes('company'),
    'place.underService': above.includes('service'),
    'place.pagesBelow': below,
    'place.depth': Math.max(path.segments.length, crumbs.length - 1),
    'named.home': path.segments.length === 0,
    'named.products': named('products') + named('category'),
    'named.other': named('editorial') + named('company'),
    'named.otherInPassing': mentioned.includes('editorial') || mentioned.includes('company'),
    'named.service': named('service'),
  };
}
