import type { Page } from '../../src/page/model.js';

const STRUCTURED_ATTRIBUTES = ['itemscope', 'itemtype', 'itemprop', 'typeof', 'property'];
const FILE_NAME = '/page.html';

/** A copy of the page, without structured data or meta tags. */
function plain(page: Page): Page {
  const copy = structuredClone({ ...page, scripts: [], meta: new Map() });
  for (const { attributes } of copy.elements) {
    for (const name of STRUCTURED_ATTRIBUTES) Reflect.deleteProperty(attributes, name);
  }
  return copy;
}

/** As `plain`, with one title for the whole site, and an address that says nothing. */
function untitled(page: Page): Page {
  const url = new URL(FILE_NAME, page.url);
  return { ...plain(page), title: url.hostname, url: url.href };
}

/** As `plain`, with no `<h1>` and no classes. */
function handWritten(page: Page): Page {
  const copy = plain(page);
  for (const element of copy.elements)
    Object.assign(element, { hints: '', tag: element.tag === 'h1' ? 'h3' : element.tag });
  return copy;
}

/** Most labelled pages are from shops. Each is also learnt as a small company would have written it. */
export const VIEWS: Record<string, (page: Page) => Page> = {
  'as it is': (page) => page,
  untitled,
  'hand-written': handWritten,
};
