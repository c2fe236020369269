// The same records are often in a page twice: in a carousel's loop, as a grid and as rows, or for phones and wide screens.
import { commonest, shareOf, uniqueBy } from '../../../collections.js';
import type { Element, Page } from '../../../page/model.js';
import { closest } from '../../../page/tree.js';
import { isUnseen } from '../../product/area/zones.js';
import { type Run, textIn } from '../run.js';
import { type Area, areaOf } from './data-areas.js';

const COPY = { sharedLinks: 0.8, leastSize: 0.6 };
const ONLY_ON_PHONES =
  /(?:^| )(?:(?:hidden|hide)[-_](?:on[-_]|for[-_])?(?:desktop|large)|mobile[-_]only|d-(?:md|lg|xl)-none|(?:md|lg|xl):hidden|visible-(?:xs|phone))(?: |$)/;

function isForPhones(element: Element): boolean {
  return closest(element, ({ hints }) => ONLY_ON_PHONES.test(hints)) !== undefined;
}

function isHidden(page: Page, { anchor }: Run): boolean {
  // A browser has shown what is hidden. Without one, the classes must tell.
  return anchor.layout ? anchor.hidden : isUnseen(page, anchor) || isForPhones(anchor);
}

function withoutRepeats(page: Page, area: Area): Area {
  const members = area.runs.map((run, i) => ({ run, link: area.links[i]?.reference, isShown: !isHidden(page, run) }));
  const shown = new Set(members.flatMap(({ link, isShown }) => (isShown && link) || []));
  // Two colours of a product may share a link. Where all links come twice, the list itself does.
  const isDoubled = area.isLinked && new Set(members.map(({ link }) => link)).size <= members.length / 2;
  const kept = uniqueBy(
    members.filter(({ link = '', isShown }) => isShown || !shown.has(link)),
    ({ run, link }) => (isDoubled && link) || `${link} ${textIn(page, run)}`,
  ).map(({ run }) => run);
  return kept.length === members.length ? area : areaOf(page, kept);
}

/** A strip that features some of the results is no copy: it is shown, and has an order of its own. */
function isCopy(area: Area, isShown: boolean, areaOfLink: Map<string, Area>): boolean {
  const originals = area.links.map((link) => link && areaOfLink.get(link.reference));
  const original = commonest(originals);
  if (!original || shareOf(originals, (other) => other === original) < COPY.sharedLinks) return false;
  const startsAlike = area.links[0]?.reference === original.links[0]?.reference;
  return !isShown || (startsAlike && area.runs.length >= COPY.leastSize * original.runs.length);
}

export function withoutCopies(page: Page, found: Area[]): Area[] {
  const areas = found.map((area) => withoutRepeats(page, area));
  const shown = new Set(areas.filter(({ runs }) => runs.some((run) => !isHidden(page, run))));
  // Without a browser, a hidden area may be a tab or a slide that a script would show.
  const mayShow = (area: Area): boolean =>
    shown.has(area) || area.runs.some(({ anchor }) => !anchor.layout && !isForPhones(anchor));
  const candidates = areas.some(mayShow) ? areas.filter(mayShow) : areas;

  const areaOfLink = new Map<string, Area>();
  const originals = new Set<Area>();
  for (const area of candidates.toSorted((a, b) => Number(shown.has(b)) - Number(shown.has(a)))) {
    if (isCopy(area, shown.has(area), areaOfLink)) continue;
    originals.add(area);
    for (const link of area.links) if (link) areaOfLink.set(link.reference, area);
  }
  return candidates.filter((area) => originals.has(area));
}
