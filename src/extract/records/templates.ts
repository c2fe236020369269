// What a result page teaches about its site's others, so that one with a single record is read as well as a full one.

import { hashOf } from '../../hash.js';
import type { Element, Page } from '../../page/model.js';
import { lineage, textLength } from '../../page/tree.js';
import { type Area, areaOf } from './areas/data-areas.js';
import { shapeOf } from './areas/record-links.js';
import { lookOf } from './areas/shapes.js';
import { runOf } from './run.js';

/** It is stored with its page as JSON, and handed between threads. */
export interface RecordTemplate {
  /** Where a record stands in the page: its tag, and the looks of the boxes around it. */
  place: number;
  /** How many siblings a record has before its pivot's, and in all. */
  before: number;
  length: number;
  linkShape: string | undefined;
  domain: string;
  /** Where in a record each value stands: `name`, `price` and the domain's attributes. */
  slots: Record<string, number | undefined>;
}

/** What a page can teach its site's others, or learn from them. */
export interface Lesson {
  template?: RecordTemplate;
  /** Set where a template with one of these places would read the page better. */
  openPlaces?: number[];
}

/** A list this long can do without a template, and teach one. */
export const SELF_EVIDENT_RECORDS = 3;
const BOXES_AROUND = 3;
const MAX_STARTS = 20;
const MAX_DEPTH_IN_RECORD = 12;

export function recordPlaceOf({ tag, parent }: Element): number {
  return lineage(parent, BOXES_AROUND).reduce((hash, box) => lookOf(box, hash), hashOf(tag));
}

/** The boxes that could be a record: those around the first pivots and pictures of the page's content. */
export function holdersOf(page: Page, pivots: Element[]): Element[] {
  const firstInContent = (elements: readonly Element[]): Element[] =>
    elements.filter(({ region }) => region === 'content').slice(0, MAX_STARTS);
  const starts = [...firstInContent(pivots), ...firstInContent(page.elements.filter(({ tag }) => tag === 'img'))];
  return [...new Set(starts.flatMap((start) => lineage(start, MAX_DEPTH_IN_RECORD)))];
}

/** The records that stand where the template says, and lead where its records did. */
export function areaByTemplate(page: Page, holders: Element[], template: RecordTemplate): Area | undefined {
  const { before, length, linkShape } = template;
  const isAtPlace = (element: Element): boolean => recordPlaceOf(element) === template.place && textLength(element) > 0;
  const first = holders.find(isAtPlace);
  if (!first) return undefined;
  const runs = page.elements
    .filter((element) => element.tag === first.tag && element.region === first.region && isAtPlace(element))
    .map((anchor) => {
      const siblings = anchor.parent?.children ?? [anchor];
      const start = siblings.indexOf(anchor) - before;
      return runOf(anchor, siblings.slice(Math.max(0, start), start + length));
    })
    .filter((run, i, all) => run.index >= (all[i - 1]?.endIndex ?? 0));
  const { links } = areaOf(page, runs);
  const fitting = runs.filter((_, i) => (links[i] && shapeOf(links[i].reference)) === linkShape);
  return fitting.length > 0 ? areaOf(page, fitting) : undefined;
}
