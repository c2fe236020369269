import type { Element, Page } from '../../page/model.js';
import { linesOf, textLength } from '../../page/tree.js';
import { wordsOf } from '../words/lexicon.js';
import { type Hint, hintReader } from './hints.js';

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
  /** The heading that says what the page is about. */
  heading: Element | undefined;
  hintsOf: (element: Element) => Hint[];
}

export const HEADINGS: ReadonlySet<string> = new Set(['h1', 'h2', 'h3', 'h4', 'h5', 'h6']);
const MAX_HEADING_LENGTH = 200;
const MAX_HEADINGS_COMPARED = 30;
/** Less text than this outside the frame means that the frame was misjudged. */
const MIN_CONTENT_LENGTH = 40;

export function isLink({ tag, attributes: { href } }: Element): boolean {
  return tag === 'a' && href !== undefined && href !== '' && !href.startsWith('#') && !href.startsWith('javascript:');
}

/** The share of `words` that are among `others`. */
export function shareAmong(words: string[], others: string[]): number {
  return words.filter((word) => others.includes(word)).length / Math.max(1, words.length);
}

export function titleOf(page: Page): string {
  return page.title.slice(0, MAX_HEADING_LENGTH);
}

/** High rank, an early place and agreement with the title all count. A logo's `<h1>` is a link. */
function mainHeading(page: Page, isContent: Uint8Array, isLinked: Uint8Array): Element | undefined {
  const title = wordsOf(titleOf(page));
  const headings = page.elements
    .filter(({ tag, index, region }) => (isContent[index] ? HEADINGS.has(tag) : tag === 'h1' && region === 'header'))
    .filter((element) => textLength(element) > 1 && textLength(element) < MAX_HEADING_LENGTH)
    .slice(0, MAX_HEADINGS_COMPARED);
  const scores = headings.map((heading, place) => {
    const linked =
      isLinked[heading.index] ||
      heading.children.some(isLink) ||
      (heading.parent !== undefined && isLink(heading.parent));
    const rank = heading.tag === 'h1' ? 3 * Number(isContent[heading.index]) - 1 : -Number(heading.tag[1]) / 4;
    return rank + 2 * shareAmong(wordsOf(linesOf(page, heading)), title) - place / 10 - 2 * Number(linked);
  });
  return headings[scores.indexOf(Math.max(...scores))];
}

export function readContent(page: Page): Content {
  const hintsOf = hintReader();
  const isContent = new Uint8Array(page.elements.length).fill(1);
  const isLinked = new Uint8Array(page.elements.length);
  const isSmall = (element: Element): boolean => textLength(element) < page.text.length / 2;
  const hasContent = page.texts.some(
    ({ parent, start, end }) => parent.region === 'content' && end - start >= MIN_CONTENT_LENGTH,
  );
  const elements: Element[] = [];
  for (const element of page.elements) {
    const { index, endIndex, region, tag } = element;
    if (!isContent[index]) continue;
    if (region !== 'content' && (hasContent || region === 'navigation')) isContent[index] = 0;
    else if (tag === 'head' || (tag !== 'body' && isSmall(element) && hintsOf(element).includes('frame'))) {
      isContent.fill(0, index, endIndex);
    } else {
      if (!isLinked[index] && isLink(element)) isLinked.fill(1, index, endIndex);
      elements.push(element);
    }
  }
  return { page, elements, isContent, isLinked, hintsOf, heading: mainHeading(page, isContent, isLinked) };
}
