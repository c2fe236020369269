// Names the places of a page in a way that holds on its siblings.

import { hashOf } from '../../hash.js';
import type { Element, Page } from '../../page/model.js';
import { closest, lineage } from '../../page/tree.js';
import { type Line, lineAt } from '../product/area/lines.js';
import type { Found } from '../product/found.js';
import { lookOf } from '../records/areas/shapes.js';
import type { TaughtField } from './types.js';

const BOXES = 4;
const HASHED_CHARS = 200;
/** Editors set these by hand, so they differ between the pages of one template. */
const INLINE = new Set(['a', 'b', 'strong', 'i', 'em', 'u', 'span', 'font', 'small', 'big', 'sup', 'sub', 'mark']);

export function placeOf(element: Element): number {
  return lineage(element, BOXES).reduce((hash, box) => lookOf(box, hash), element.depth);
}

export function blockOf({ element }: Line): Element {
  return closest(element, ({ tag }) => !INLINE.has(tag)) ?? element;
}

export const placeOfLine = (line: Line): number => placeOf(blockOf(line));

export const hashOfLine = (text: string): number => hashOf(text.slice(0, HASHED_CHARS));

/** 0 for a value that is missing, or that the page does not show. */
export function placeOfValue(page: Page, field: TaughtField, found: Found<unknown> | undefined): number {
  if (!found?.element) return 0;
  if (field === 'price') return placeOf(found.element);
  const line = lineAt(page, found.element.textStart);
  return line ? placeOfLine(line) : 0;
}
