// Records with no list around them: a featured one beside the results, or the only result of a search.
import type { Element, Page } from '../../../page/model.js';
import { closest, counterOf } from '../../../page/tree.js';
import { isUnseen } from '../../product/area/zones.js';
import { hasOwnPrice } from '../alignment/read-prices.js';
import { runOf, sizeOf } from '../run.js';
import { type Area, areaOf, isInFrame } from './data-areas.js';
import { pictureCounter } from './pictures.js';
import { mainReference, referenceOf, shapeOf } from './record-links.js';

const MAX_TRIED = 30;
const MAX_ELEMENTS = 400;
/** What belongs to the page, and to none of its records. */
const PAGE_PARTS = new Set(['h1', 'select', 'nav', 'main', 'body']);

/** The smallest box around each pivot that has a link and a picture, widened for as long as it tells of one thing. */
export function loneRecords(page: Page, pivots: Element[], areas: Area[], needsPicture = true): Area[] {
  const runs = areas.flatMap((area) => area.runs);
  const taken = new Uint8Array(page.elements.length);
  for (const { index, endIndex } of runs) taken.fill(1, index, endIndex);
  const free = pivots.filter((pivot) => !taken[pivot.index] && !isUnseen(page, pivot));
  if (free.length === 0) return [];
  const barriersIn = counterOf(page, [
    ...runs.map(({ anchor }) => anchor),
    ...page.elements.filter(({ tag }) => PAGE_PARTS.has(tag)),
  ]);
  const isTooWide = (box: Element): boolean => sizeOf(box) > MAX_ELEMENTS || barriersIn(box) > 0;
  const linkOf = (box: Element): string | undefined => mainReference(page, box);

  function widened(box: Element, reference: string): Element {
    const isRival = (other: string | undefined): boolean =>
      !!other && other !== reference && shapeOf(other) === shapeOf(reference);
    const rivalsIn = ({ index, endIndex }: Element): number =>
      page.elements.slice(index, endIndex).map(referenceOf).filter(isRival).length;
    const { parent } = box;
    return parent && !isTooWide(parent) && rivalsIn(parent) === rivalsIn(box) && linkOf(parent) === reference
      ? widened(parent, reference)
      : box;
  }

  return free.slice(0, MAX_TRIED).flatMap((pivot) => {
    if (taken[pivot.index] || isInFrame(page, pivot)) return [];
    const isWhole = (box: Element): boolean =>
      (!needsPicture || pictureCounter(page)(box) > 0) && linkOf(box) !== undefined;
    const core = closest(pivot, (box) => isTooWide(box) || isWhole(box));
    const reference = core && !isTooWide(core) && linkOf(core);
    if (!reference || !hasOwnPrice(page, runOf(core))) return [];
    const run = runOf(widened(core, reference));
    taken.fill(1, run.index, run.endIndex);
    return [areaOf(page, [run])];
  });
}
