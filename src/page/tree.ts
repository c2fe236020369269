import type { Element, Page } from './model.js';

/** The element's text, with a line break between blocks. */
export function linesOf(page: Page, element: Element): string {
  return page.text.slice(element.textStart, element.textEnd).trim();
}

/** The element's text, on one line. */
export function textOf(page: Page, element: Element): string {
  return linesOf(page, element).replaceAll('\n', ' ');
}

export function textLength(element: Element): number {
  return element.textEnd - element.textStart;
}

export function descendants(page: Page, element: Element): Element[] {
  return page.elements.slice(element.index + 1, element.endIndex);
}

/** An element contains itself. */
export function contains(outer: Element, inner: Element): boolean {
  return outer.index <= inner.index && inner.index < outer.endIndex;
}

/** The element itself, or its nearest ancestor, that passes the test. */
export function closest(element: Element, test: (candidate: Element) => boolean): Element | undefined {
  let at: Element | undefined = element;
  while (at && !test(at)) at = at.parent;
  return at;
}

/** The first `<h1>` outside the page's frame. */
export function contentHeading(page: Page): Element | undefined {
  return page.elements.find(({ tag, region }) => tag === 'h1' && region === 'content');
}

function selectorStep(element: Element, parent: Element): string {
  const tag = element.tag.replace(/[^\w-]/g, '\\$&');
  const twins = parent.children.filter((sibling) => sibling.tag === element.tag);
  const step = twins.length > 1 ? `${tag}:nth-of-type(${twins.indexOf(element) + 1})` : tag;
  // Browsers insert the <tbody> that authors leave out.
  return element.tag === 'tr' && parent.tag === 'table' ? `tbody > ${step}` : step;
}

/** A CSS selector that finds the element in a browser. */
export function selectorOf(element: Element): string {
  const steps: string[] = [];
  for (let at = element; at.parent; at = at.parent) {
    const { id } = at.attributes;
    const isAnchor = id !== undefined && /^[a-z][\w-]*$/i.test(id);
    steps.push(isAnchor ? `#${id}` : selectorStep(at, at.parent));
    if (isAnchor || at.tag === 'body') break;
  }
  return steps.reverse().join(' > ');
}
