import type { Element, Page } from '../../page/model.js';
import { contains, contentHeading, textLength } from '../../page/tree.js';
import { hintsAbout } from './hints.js';
import { mainHeading } from './main-heading.js';

/** Named numbers, as the HTML model takes them. */
export type Features = Record<string, number | boolean>;

/** A page without its frame: what the features are counted on. */
export interface Content {
  page: Page;
  /** In document order. */
  elements: Element[];
  /** By element index: 1 in the content. */
  isContent: Uint8Array;
  /** By element index: 1 in a link that leaves the page. */
  isLinked: Uint8Array;
  heading: Element | undefined;
}

/** Less text than this outside the frame means that the frame was misjudged. */
const MIN_CONTENT_LENGTH = 40;

export function isLink({ tag, attributes: { href } }: Element): boolean {
  return tag === 'a' && href !== undefined && href !== '' && !href.startsWith('#') && !href.startsWith('javascript:');
}

export function readContent(page: Page): Content {
  const h1 = contentHeading(page);
  const trustsRegions = page.texts.some(
    ({ parent, start, end }) => parent.region === 'content' && end - start >= MIN_CONTENT_LENGTH,
  );
  // A wrapper's class can mention a menu or cookies, and yet it holds the page's subject.
  const isWrapper = (element: Element): boolean =>
    textLength(element) >= page.text.length / 2 || (h1 !== undefined && contains(element, h1));
  const isFrame = (element: Element): boolean =>
    (element.tag === 'head' || hintsAbout(element).includes('frame')) && !isWrapper(element);

  const isContent = new Uint8Array(page.elements.length).fill(1);
  const isLinked = new Uint8Array(page.elements.length);
  for (const element of page.elements) {
    const { index, endIndex, region } = element;
    if (!isLinked[index] && isLink(element)) isLinked.fill(1, index, endIndex);
    if (!isContent[index]) continue;
    if (region === 'navigation' || (region !== 'content' && trustsRegions)) isContent[index] = 0;
    else if (isFrame(element)) isContent.fill(0, index, endIndex);
  }
  const elements = page.elements.filter(({ index }) => isContent[index]);
  return { page, elements, isContent, isLinked, heading: mainHeading(page, isContent, isLinked) };
}
