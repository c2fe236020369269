// Data areas: the lists of a page that are of records, with the rows of a grid joined and the strays taken in.

import type { Element, Page } from '../../../page/model.js';
import { closest, contains, contentHeading, counterOf, headingLevel, textLength } from '../../../page/tree.js';
import { type Run, runOf } from '../run.js';
import { type ListTraits, listTraitsOf } from './judge-list.js';
import { findLists, isPeer } from './lists.js';
import { ownLinks, type RecordLink } from './record-links.js';
import { areAlike, lookOf } from './shapes.js';

export interface Area extends ListTraits {
  runs: Run[];
  /** One for each record. */
  links: (RecordLink | undefined)[];
}

export function areaOf(page: Page, runs: Run[]): Area {
  return { runs, links: ownLinks(page, runs), ...listTraitsOf(page, runs) };
}

const MAX_MODELS = 20;
/** A header that holds more of the page's text was never closed. */
const MAX_FRAME_SHARE = 0.6;
const BESIDE_THE_PAGE =
  /(?:mega|sub|dropdown|mobile)[-_]?(?:menu|nav)|(?:mini|side|header|ajax)[-_]?(?:cart|basket|bag)|(?:cart|basket)[-_]?(?:drawer|popup|dropdown|preview|upsell)|drawer|(?:predictive|auto)[-_]?(?:search|suggest|complete)|search[-_]?(?:modal|overlay|suggest|dropdown)/;

/** Menus, baskets and search suggestions show the same products on every page of a site. */
export function isInFrame(page: Page, element: Element): boolean {
  const isFramePart = ({ region, parent }: Element): boolean =>
    region !== 'content' && region !== 'aside' && parent?.region !== region;
  const frame = closest(element, (box) => isFramePart(box) || BESIDE_THE_PAGE.test(box.hints));
  if (!frame || frame === element) return false;
  // The wrapper of a whole page may be named after what slides over it: `drawer-content`.
  const title = contentHeading(page);
  if (title && contains(frame, title)) return false;
  return frame.tag === 'nav' || textLength(frame) < MAX_FRAME_SHARE * page.text.length;
}

/** Records that are no one's siblings: the last of a grid, alone in its row, or those that each have a wrapper. */
function straysBeside(page: Page, lists: Run[][], pivots: Element[]): Run[][] {
  const pivotsIn = counterOf(page, pivots);
  const runs = lists.flat();
  const recordsIn = counterOf(
    page,
    runs.map(({ anchor }) => anchor),
  );
  const ends = new Map(runs.map(({ index, endIndex }) => [index, endIndex]));
  const singles = lists.flatMap(([first]) => (first?.siblings.length === 1 ? [first.anchor] : []));
  const models = Map.groupBy(singles, (anchor) => lookOf(anchor));
  const strays: Run[][] = [];
  for (let index = 1; index < page.elements.length;) {
    const element = page.elements[index] as Element;
    const fits = (model: Element): boolean =>
      isPeer(page, element, model) && (pivotsIn(element) > 0 || element.depth === model.depth);
    const isStray =
      !ends.has(index) &&
      recordsIn(element) === 0 &&
      textLength(element) > 0 &&
      models.get(lookOf(element))?.slice(0, MAX_MODELS).some(fits);
    if (isStray && !isInFrame(page, element)) strays.push([runOf(element)]);
    index = ends.get(index) ?? (isStray ? element.endIndex : index + 1);
  }
  return strays;
}

/** Lists of one form, with no heading between them, are the rows of one grid. */
function joinRows(page: Page, lists: Run[][]): Run[][] {
  const headingsIn = counterOf(
    page,
    page.elements.filter((element) => headingLevel(element)),
  );
  const areas: Run[][] = [];
  for (const runs of lists.toSorted((a, b) => (a[0]?.index ?? 0) - (b[0]?.index ?? 0))) {
    const [first] = runs as [Run];
    const area = areas.slice(-2).findLast((earlier) => {
      const last = earlier.at(-1) as Run;
      const isParted = last.endIndex < first.index && headingsIn({ index: last.endIndex, endIndex: first.index }) > 0;
      return !isParted && last.anchor.depth === first.anchor.depth && areAlike(page, last.anchor, first.anchor);
    });
    if (area) for (const run of runs) area.push(run);
    else areas.push([...runs]);
  }
  return areas.map((runs) => runs.sort((a, b) => a.index - b.index));
}

export function findAreas(page: Page, pivots: Element[]): Area[] {
  const lists = findLists(page, pivots).filter(([first]) => first && !isInFrame(page, first.anchor));
  if (lists.length === 0) return [];
  return joinRows(page, [...lists, ...straysBeside(page, lists, pivots)]).map((runs) => areaOf(page, runs));
}
