import { linksOf } from '../../src/page/links.js';
import type { Page } from '../../src/page/model.js';
import { textLength } from '../../src/page/tree.js';
import { pricesOf } from '../../src/values/price.js';
import { pageKeyOf } from '../../src/values/url.js';

const STRUCTURED_ATTRIBUTES = ['itemscope', 'itemtype', 'itemprop', 'typeof', 'property'];
const BESIDE_CHARS = 20;
const STAND_INS_FOR_H1 = ['h2', 'h2', 'h3', 'b'];

/** A copy of the page, without structured data or meta tags. */
export function plain(page: Page): Page {
  const copy = structuredClone({ ...page, scripts: [], meta: new Map(), readings: new Map() });
  for (const { attributes } of copy.elements) {
    for (const name of STRUCTURED_ATTRIBUTES) Reflect.deleteProperty(attributes, name);
  }
  return copy;
}

/** With one title for the whole site, and an address that says nothing. */
function untitled(page: Page): Page {
  const copy = plain(page);
  const { href, hostname } = new URL('/1.html', page.url);
  for (const { element, url } of linksOf(copy)) {
    if (pageKeyOf(url) === pageKeyOf(page.url)) Object.assign(element.attributes, { href });
  }
  return { ...copy, title: hostname, url: href };
}

/** With no classes, and a lesser tag in place of `<h1>`. */
function handWritten(page: Page): Page {
  const copy = plain(page);
  const standIn = STAND_INS_FOR_H1[page.text.length % STAND_INS_FOR_H1.length];
  for (const element of copy.elements)
    Object.assign(element, { hints: '', tag: element.tag === 'h1' ? standIn : element.tag });
  return copy;
}

/** With the name as an `<h2>`, below an `<h1>` that says something else. */
function misheaded(page: Page): Page {
  const copy = plain(page);
  for (const element of copy.elements) if (element.tag === 'h1') Object.assign(element, { tag: 'h2' });
  const first = copy.elements.find(
    (element) => element.children.length === 0 && !element.hidden && textLength(element) > 10,
  );
  if (first) Object.assign(first, { tag: 'h1' });
  return copy;
}

/** With the price blotted out, and any that stands right beside it, such as the old one. */
export function withoutPrice(page: Page, amounts: unknown[]): Page {
  const own = pricesOf(page).filter(({ amount }) => amounts.includes(amount));
  const letters = page.text.split('');
  for (const { start, end } of pricesOf(page)) {
    if (own.some((price) => Math.max(price.start - end, start - price.end) <= BESIDE_CHARS))
      letters.fill('x', start, end);
  }
  return { ...page, text: letters.join(''), readings: new Map() };
}

/** Most labelled pages are from shops. Each is also learnt as a small company might have written it. */
export const VIEWS: Record<string, (page: Page) => Page> = {
  'as it is': (page) => page,
  untitled,
  'hand-written': handWritten,
  misheaded,
};
