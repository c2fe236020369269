import type { Element, Page } from './model.js';
import { perPage } from './per-page.js';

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

/** The element and its nearest ancestors, innermost first. */
export function lineage(element: Element | undefined, count: number): Element[] {
  const elements: Element[] = [];
  for (let at = element; at && elements.length < count; at = at.parent) elements.push(at);
  return elements;
}

export function headingLevel({ tag }: Element): number | undefined {
  return tag.length === 2 && /h[1-6]/.test(tag) ? Number(tag[1]) : undefined;
}

/** Tells in constant time how many of the given elements lie in a span of `Page.elements`. */
export function counterOf(
  page: Page,
  counted: Iterable<Element>,
): (span: { index: number; endIndex: number }) => number {
  const before = new Uint32Array(page.elements.length + 1);
  for (const { index } of counted) before[index + 1] = (before[index + 1] ?? 0) + 1;
  for (let at = 1; at < before.length; at += 1) before[at] = (before[at] ?? 0) + (before[at - 1] ?? 0);
  return ({ index, endIndex }) => (before[endIndex] ?? 0) - (before[index] ?? 0);
}

/** The first `<h1>` outside the page's frame. */
export const contentHeading: (page: Page) => Element | undefined = perPage((page) =>
  page.elements.find(({ tag, region }) => tag === 'h1' && region === 'content'),
);

/** For all the children at once, since a list of thousands asks for each of them. */
function noteSelectorSteps(parent: Element): void {
  for (const [name, twins] of Map.groupBy(parent.children, ({ tag }) => tag)) {
    // Browsers insert the <tbody> that authors leave out.
    const tag = name === 'tr' && parent.tag === 'table' ? 'tbody > tr' : name.replace(/[^\w-]/g, '\\$&');
    for (const [i, twin] of twins.entries())
      twin.selectorStep = twins.length > 1 ? `${tag}:nth-of-type(${i + 1})` : tag;
  }
}

/** A CSS selector that finds the element in a browser. */
export function selectorOf(element: Element): string {
  const steps: string[] = [];
  for (let at = element; at.parent; at = at.parent) {
    const { id } = at.attributes;
    const isAnchor = id !== undefined && /^[a-z][\w-]*$/i.test(id);
    if (!isAnchor && !at.selectorStep) noteSelectorSteps(at.parent);
    steps.push(isAnchor ? `#${id}` : (at.selectorStep as string));
    if (isAnchor || at.tag === 'body') break;
  }
  return steps.reverse().join(' > ');
}
