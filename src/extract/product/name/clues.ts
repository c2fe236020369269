import type { Element, Page } from '../../../page/model.js';
import { textLength, textOf } from '../../../page/tree.js';
import { squash } from '../../../values/words.js';
import { isPageLink } from '../area/cards.js';
import { pageLines } from '../area/lines.js';
import { zoneOf } from '../area/zones.js';
import { subjectItems } from '../declared/subject.js';
import { declaredValue, oneLine } from '../declared/values.js';
import type { Found } from '../found.js';
import { type Words, wordsOf } from '../overlap.js';

/** The places where a page repeats its product's name, or its site's. */
export interface NameClues {
  declared: Found<string> | undefined;
  declaredWords: Words;
  /** The parts of `<title>` and `og:title` that do not name the site. */
  titleParts: string[];
  /** Those parts, and each title as a whole. */
  titles: Words[];
  titleWords: Words;
  urlWords: Words;
  lastCrumb: Words;
  pictures: Words[];
  /** The links outside the product's area, by their text in lower case. */
  menuLinks: ReadonlyMap<string, Element>;
  isSiteName: (text: string) => boolean;
}

const TITLE_SEPARATOR = /\s[-–—:/·•]\s|\s?(?:[|｜»>]|::)\s?/;
const MAX_TITLE_CHARS = 400;
const MAX_PICTURES = 12;
const MAX_LABEL_CHARS = 60;
const COPYRIGHT = /(?:©|copyright)[\s\d©,.–-]{0,20}(?:by )?([^\n|.,–©]{3,40})/gi;
const LEGAL_FORM = /(?:gmbh|ltd|limited|inc|llc|ag|ab|bv|srl|sa|com|online|shop|store|logo)$/;
const plainSiteName = (text: string): string => squash(text).replace(LEGAL_FORM, '').replace(/^the/, '');

function siteNameTest(page: Page): (text: string) => boolean {
  const host = URL.parse(page.url)?.hostname.replace(/^www\./, '') ?? '';
  const logo = page.elements.find(
    ({ tag, hints, attributes, parent }) => tag === 'img' && /logo/i.test(`${hints}${attributes.src}${parent?.hints}`),
  );
  const owners = [...page.text.slice(-3000).matchAll(COPYRIGHT)].map(([, owner]) =>
    owner?.replace(/all rights.*/i, ''),
  );
  const names = [page.meta.get('og:site_name'), host, ...host.split('.').slice(0, -1), logo?.attributes.alt, ...owners];
  const known = new Set(names.map((name) => plainSiteName(name ?? '')).filter(({ length }) => length > 2));
  return (text) => text.length < MAX_LABEL_CHARS && known.has(plainSiteName(text));
}

function urlWordsOf(page: Page): Words {
  const path = URL.parse(page.url)?.pathname.replace(/(?:\/index)?\.\w{3,4}$/, '') ?? '';
  // Unlike decodeURI, this does not throw on a stray `%`.
  const segments = new URLSearchParams(`path=${path}`).get('path')?.split('/') ?? [];
  return wordsOf(segments.findLast((segment) => /\p{L}{2}/u.test(segment)));
}

/** Menus give a section's name, or mark the page that is open. */
function menuLinksOf(page: Page): Map<string, Element> {
  const links = new Map<string, Element>();
  for (const element of page.elements) {
    if (isPageLink(element) && textLength(element) < MAX_LABEL_CHARS && zoneOf(page, element)) {
      links.set(textOf(page, element).toLowerCase(), element);
    }
  }
  return links;
}

export function nameClues(page: Page): NameClues {
  const isSiteName = siteNameTest(page);
  const titles = [page.title, page.meta.get('og:title') ?? ''].map((title) =>
    (oneLine(title.slice(0, MAX_TITLE_CHARS)) ?? '').split(TITLE_SEPARATOR).filter((part) => part && !isSiteName(part)),
  );
  const declared = declaredValue(subjectItems(page), ['name'], oneLine);
  const lastCrumb = pageLines(page).findLast(({ element }) => zoneOf(page, element) === 'breadcrumbs');
  const pictures = page.elements.filter(({ tag, attributes }) => tag === 'img' && attributes.alt);
  const titleWords = wordsOf(titles.flat().join(' '));
  return {
    declared,
    declaredWords: wordsOf(declared?.value),
    titleParts: [...new Set(titles.flat())],
    titles: [...titles.flat(), ...titles.map((parts) => parts.join(' '))].map(wordsOf),
    titleWords,
    urlWords: urlWordsOf(page),
    lastCrumb: wordsOf(lastCrumb?.text.split(/[>»›/]/).at(-1)),
    pictures: pictures
      .filter((picture) => !zoneOf(page, picture))
      .slice(0, MAX_PICTURES)
      .map(({ attributes }) => wordsOf(attributes.alt)),
    menuLinks: menuLinksOf(page),
    isSiteName,
  };
}
