import { remembering } from '../../../collections.js';
import type { Element, Page } from '../../../page/model.js';
import { perPage } from '../../../page/per-page.js';
import { contains, contentHeading, headingLevel, textLength, textOf } from '../../../page/tree.js';
import { cardsOf } from './cards.js';
import {
  HIDING_CLASS,
  SCREEN_READER_CLASS,
  SHOWING_CLASS,
  ZONE_BY_HEADING,
  ZONE_BY_HINT,
  type ZoneKind,
} from './zone-names.js';

interface Zone {
  kind: ZoneKind;
  root: Element;
}

const MAX_HEADING_CHARS = 80;
/** A header that holds more of the page's text was never closed. */
const MAX_FRAME_SHARE = 0.9;

// A site repeats its classes, so each is judged once.
const hintedKind = remembering((hints) => ZONE_BY_HINT.find(([, pattern]) => pattern.test(hints))?.[0]);
const hides = remembering(
  (hints) => SCREEN_READER_CLASS.test(hints) || (HIDING_CLASS.test(hints) && !SHOWING_CLASS.test(hints)),
);

/** What a heading such as "You may also like" introduces: the rest of its box, up to the next heading of its rank. */
function sectionOpenedBy(page: Page, heading: Element, level: number): { kind: ZoneKind; end: number } | undefined {
  const isTab = heading.parent?.tag === 'a' || heading.parent?.tag === 'li';
  if (isTab || textLength(heading) > MAX_HEADING_CHARS) return undefined;
  const text = textOf(page, heading);
  const kind = ZONE_BY_HEADING.find(([, pattern]) => pattern.test(text))?.[0];
  if (!kind) return undefined;
  let box = heading;
  while (box.parent && textLength(box) < 2 * textLength(heading) + 10) box = box.parent;
  const isPeer = (element: Element): boolean => element.depth <= heading.depth && (headingLevel(element) ?? 7) <= level;
  let end = heading.endIndex;
  while (end < box.endIndex && !isPeer(page.elements[end] ?? heading)) end += 1;
  return { kind, end };
}

const zonesOf: (page: Page) => (Zone | undefined)[] = perPage((page) => {
  const cards = cardsOf(page);
  const title = contentHeading(page);
  let section: { kind: ZoneKind; end: number } | undefined;

  function kindOf(element: Element, outer: Zone | undefined): ZoneKind | undefined {
    if (section && element.index >= section.end) section = undefined;
    // Wrappers of the whole page carry classes such as `has-related-products` and `cookies-accepted`.
    if ((title && contains(element, title)) || element.tag === 'body' || element.tag === 'html') return undefined;
    const level = headingLevel(element);
    const isOpen = !outer || (outer.kind === 'frame' && element.region === 'aside');
    if (level && !section && isOpen) section = sectionOpenedBy(page, element, level);
    return hintedKind(element.hints) ?? (cards.has(element) ? 'other-products' : isOpen ? section?.kind : undefined);
  }

  const zones: (Zone | undefined)[] = [];
  for (const element of page.elements) {
    const { parent, region } = element;
    const changesRegion = parent !== undefined && region !== parent.region;
    const outer = parent && !(changesRegion && region === 'content') ? zones[parent.index] : undefined;
    const opensFrame =
      changesRegion && region !== 'content' && !outer && textLength(element) < MAX_FRAME_SHARE * page.text.length;
    const kind = kindOf(element, outer) ?? (opensFrame ? 'frame' : undefined);
    zones.push(kind ? { kind, root: element } : outer);
  }
  return zones;
});

/**
 * Why an element is not part of the product's own area; undefined where it is. Whatever holds the `title`, the
 * element with the product's name, is the product's own, whatever its markup calls it.
 */
export function zoneOf(page: Page, element: Element, title?: Element): ZoneKind | undefined {
  const zone = zonesOf(page)[element.index];
  return zone && !(title && contains(zone.root, title)) ? zone.kind : undefined;
}

const unseenOf: (page: Page) => boolean[] = perPage((page) => {
  const unseen: boolean[] = [];
  for (const element of page.elements) {
    const isRoot = element.tag === 'body' || element.tag === 'html';
    unseen.push(!isRoot && (element.hidden || unseen[element.parent?.index ?? 0] || hides(element.hints)));
  }
  return unseen;
});

/** Hidden by its markup, or by a class that style sheets commonly hide. */
export function isUnseen(page: Page, element: Element): boolean {
  return unseenOf(page)[element.index] ?? false;
}
