import type { Element, Page } from '../../../page/model.js';
import { perPage } from '../../../page/per-page.js';
import { lineage, textLength } from '../../../page/tree.js';
import { spanIndexAt } from '../../../values/text-position.js';
import { isPageLink } from './cards.js';

/** The text between two breaks, as a span of `Page.text`. */
export interface Line {
  index: number;
  text: string;
  start: number;
  end: number;
  /** The innermost element that holds all of it. */
  element: Element;
  /** Most of it is a link or a control. */
  clickable: boolean;
}

const MAX_WRAPPERS = 6;
/** An element's span may start with the break before its text. */
const MAX_SEPARATOR_CHARS = 2;
const CONTROLS = new Set(['button', 'select', 'label']);

export const pageLines: (page: Page) => Line[] = perPage((page) => {
  const clickable: boolean[] = [];
  for (const element of page.elements) {
    clickable.push(clickable[element.parent?.index ?? 0] || isPageLink(element) || CONTROLS.has(element.tag));
  }
  const lines: Line[] = [];
  let first = 0;
  let clickableChars = 0;
  for (const [i, { parent, start: nodeStart, end }] of page.texts.entries()) {
    if (clickable[parent.index]) clickableChars += end - nodeStart;
    if (end < page.text.length && page.text[end] !== '\n') continue;
    const start = page.texts[first]?.start ?? 0;
    let element = parent;
    while (element.parent && element.textStart > start) element = element.parent;
    const text = page.text.slice(start, end);
    lines.push({ index: lines.length, text, start, end, element, clickable: clickableChars > text.length / 2 });
    [first, clickableChars] = [i + 1, 0];
  }
  return lines;
});

/** The first line that ends after the position. */
export function lineAt(page: Page, position: number): Line | undefined {
  const lines = pageLines(page);
  return lines[spanIndexAt(lines, position)];
}

/** The element and the ancestors that add little text to it: together they say what that text is. */
export function wrappersOf(element: Element | undefined, maxChars: number): Element[] {
  return lineage(element, MAX_WRAPPERS).filter((at, i) => i === 0 || textLength(at) <= maxChars + MAX_SEPARATOR_CHARS);
}

/** What the author called these elements, microdata's names included. */
export function hintsOf(elements: Element[]): string {
  return elements
    .map(({ hints, attributes }) => `${hints} ${attributes.itemprop ?? ''} ${attributes['data-testid'] ?? ''}`)
    .join(' ')
    .toLowerCase();
}
