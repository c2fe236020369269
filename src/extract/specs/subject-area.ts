import type { Element, Page } from '../../page/model.js';
import { perPage } from '../../page/per-page.js';
import { contains, contentHeading, lineage, textLength } from '../../page/tree.js';
import { type Line, pageLines } from '../product/area/lines.js';
import { zoneOf } from '../product/area/zones.js';

const OTHER_TAGS = new Set(['select', 'button', 'legend', 'template', 'noscript', 'address', 'blockquote']);
/** They are full of pairs, and none is a specification. */
const OTHER_PAIRS_HINT = /swatch|opening|financ|(?:^| )(?:filters|facets)(?: |$)|product[-_]?(?:card|tile)/;
/** An element with more of the page's text wraps the content, whatever it is called. */
const WRAPPER_SHARE = 0.6;

function isAboutSomethingElse(page: Page, element: Element): boolean {
  const zone = zoneOf(page, element);
  // Key facts often stand in a sidebar.
  if (zone && !(zone === 'frame' && element.region === 'aside')) return true;
  return OTHER_TAGS.has(element.tag) || OTHER_PAIRS_HINT.test(element.hints);
}

function isControl({ tag, hints, attributes }: Element): boolean {
  if (tag === 'input') return attributes.type !== 'hidden';
  return tag === 'select' || tag === 'button' || attributes.role === 'radio' || hints.includes('swatch');
}

export interface SubjectArea {
  /** The elements with text that can speak of the page's subject: no menus, reviews, or other products. */
  elements: ReadonlySet<Element>;
  /** The elements that hold something to click or fill in. */
  withControls: ReadonlySet<Element>;
}

export const subjectArea: (page: Page) => SubjectArea = perPage((page) => {
  const title = contentHeading(page);
  const isWrapper = (element: Element): boolean =>
    title ? contains(element, title) : textLength(element) > WRAPPER_SHARE * page.text.length;
  const [elements, withControls] = [new Set<Element>(), new Set<Element>()];
  for (let element = page.elements[0]; element;) {
    if (isControl(element)) {
      for (let at: Element | undefined = element; at && !withControls.has(at); at = at.parent) withControls.add(at);
    }
    const hasText = textLength(element) > 0;
    const isOutside = hasText && !isWrapper(element) && isAboutSomethingElse(page, element);
    if (hasText && !isOutside) elements.add(element);
    element = page.elements[isOutside ? element.endIndex : element.index + 1];
  }
  return { elements, withControls };
});

export const subjectLines: (page: Page) => Line[] = perPage((page) => {
  const { elements } = subjectArea(page);
  return pageLines(page).filter(({ element }) => elements.has(element));
});

export function isInTitle({ element }: Line): boolean {
  return lineage(element, 3).some(({ tag }) => tag === 'h1');
}
