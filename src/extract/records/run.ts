import type { Element, Page } from '../../page/model.js';

/** Adjacent sibling subtrees that make one record, as spans of `Page.elements` and `Page.text`. */
export interface Run {
  /** The sibling that holds the record's pivot. */
  readonly anchor: Element;
  readonly siblings: Element[];
  readonly index: number;
  readonly endIndex: number;
  readonly textStart: number;
  readonly textEnd: number;
}

export function runOf(anchor: Element, siblings: Element[] = [anchor]): Run {
  const { index, textStart } = siblings[0] ?? anchor;
  const { endIndex, textEnd } = siblings.at(-1) ?? anchor;
  return { anchor, siblings, index, endIndex, textStart, textEnd };
}

export function elementsOf(page: Page, { index, endIndex }: Run): Element[] {
  return page.elements.slice(index, endIndex);
}

/** In elements. */
export function sizeOf({ index, endIndex }: Run | Element): number {
  return endIndex - index;
}

export function textIn(page: Page, { textStart, textEnd }: Run): string {
  return page.text.slice(textStart, textEnd).trim();
}

/** At most `size` of the items, evenly spread. */
export function sampleOf<T>(items: readonly T[], size: number): T[] {
  const step = Math.ceil(items.length / size);
  return items.filter((_, i) => i % step === 0);
}
