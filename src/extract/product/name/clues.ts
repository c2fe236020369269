import { unescape } from 'node:querystring';
import type { Element, Page } from '../../../page/model.js';
import { textLength, textOf } from '../../../page/tree.js';
import { isPageLink } from '../area/cards.js';
import { pageLines } from '../area/lines.js';
import { zoneOf } from '../area/zones.js';
import { subjectItems } from '../declared/subject.js';
import { declaredValue, oneLine } from '../declared/values.js';
import type { Found } from '../found.js';
import { type Words, wordSetOf } from '../overlap.js';
import { holdsSiteName, isSiteName } from '../site-name.js';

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
}

const TITLE_SEPARATOR = /\s[-–—:/·•]\s|\s?(?:[|｜»>]|::)\s?/;
const MAX_TITLE_CHARS = 400;
const MAX_PICTURES = 12;
const MAX_LABEL_CHARS = 60;

/** A title ends in its site's name, often with a slogan. A product's name may hold that name too, but comes first. */
function titlePartsOf(page: Page, title = ''): string[] {
  const parts = (oneLine(title.slice(0, MAX_TITLE_CHARS)) ?? '')
    .split(TITLE_SEPARATOR)
    .filter((part) => part && !isSiteName(page, part));
  return parts.filter((part, i) => i === 0 || i < parts.length - 1 || !holdsSiteName(page, part));
}

function urlWordsOf(page: Page): Words {
  const path = URL.parse(page.url)?.pathname.replace(/(?:\/index)?\.\w{3,4}$/, '') ?? '';
  const segments = unescape(path).split('/');
  return wordSetOf(segments.findLast((segment) => /\p{L}{2}/u.test(segment)));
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
  const titles = [page.title, page.meta.get('og:title')].map((title) => titlePartsOf(page, title));
  const declared = declaredValue(subjectItems(page), ['name'], oneLine);
  const lastCrumb = pageLines(page).findLast(({ element }) => zoneOf(page, element) === 'breadcrumbs');
  const pictures = page.elements.filter(({ tag, attributes }) => tag === 'img' && attributes.alt);
  const titleWords = wordSetOf(titles.flat().join(' '));
  return {
    declared,
    declaredWords: wordSetOf(declared?.value),
    titleParts: [...new Set(titles.flat())],
    titles: [...titles.flat(), ...titles.map((parts) => parts.join(' '))].map(wordSetOf),
    titleWords,
    urlWords: urlWordsOf(page),
    lastCrumb: wordSetOf(lastCrumb?.text.split(/[>»›/]/).at(-1)),
    pictures: pictures
      .filter((picture) => !zoneOf(page, picture))
      .slice(0, MAX_PICTURES)
      .map(({ attributes }) => wordSetOf(attributes.alt)),
    menuLinks: menuLinksOf(page),
  };
}
