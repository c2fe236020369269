// Segmentation: how many siblings before and after each pivot's own belong to its record.
import { commonest, countIn, memoized, shareOf } from '../../collections.js';
import type { Element, Page } from '../../page/model.js';
import { textLength } from '../../page/tree.js';
import { pictureCounter } from './areas/pictures.js';
import { mainReference, referenceOf, shapeOf } from './areas/record-links.js';
import { shapeLikeness } from './areas/shapes.js';
import { elementsOf, type Run, runOf } from './run.js';

const MAX_SIBLINGS = 12;
const LEAST_SPREAD_OUT = 0.75;
const LINKED_SAMPLE = 8;
/** Siblings this alike that share a link are two colours of one product, each a record. */
const TWIN_LIKENESS = 0.8;
const WEIGHTS = { sameTags: 4, alike: 2, sharedLink: 3, startsWithTitle: 0.5, endsInSeparator: 0.4 };

/** A segmentation is given by how many siblings stand before the pivot's in each record. */
function cut(siblings: Element[], places: number[], before: number, length: number): Run[] {
  return places.map((place, i) => {
    const start = Math.max(place - before, (places[i - 1] ?? -1) + 1);
    const next = places[i + 1] ?? Infinity;
    const end = Math.min(place - before + length, Math.max(next - before, place + 1));
    return runOf(siblings[place] as Element, siblings.slice(start, end));
  });
}

function isSeparator(page: Page, element: Element): boolean {
  return textLength(element) <= 2 && pictureCounter(page)(element) === 0;
}

function linkedSiblings(page: Page, { siblings }: Run): number {
  const references = siblings.map(
    (sibling) => new Set(elementsOf(page, runOf(sibling)).flatMap((element) => referenceOf(element) ?? [])),
  );
  const all = references.flatMap((own) => [...own]);
  return all.length - new Set(all).size;
}

/** Only the first and last records tell segmentations apart by their form: those between are alike under any. */
function regularityOf(page: Page, runs: Run[], length: number): number {
  const model = runs[runs.length >> 1]?.siblings ?? [];
  const ends = [runs[0], runs.at(-1)].flatMap((run) => (run ? [run.siblings] : []));
  const agreement = (compare: (a: Element, b: Element) => number): number =>
    ends.reduce((sum, siblings) => {
      // A first record that is cut short lacks its opening siblings.
      const shift = siblings === ends[0] ? length - siblings.length : 0;
      return siblings.reduce((total, sibling, i) => {
        const peer = model[i + shift];
        return total + (peer?.tag === sibling.tag && !isSeparator(page, sibling) ? compare(sibling, peer) : 0);
      }, sum);
    }, 0) / ends.length;
  const sample = runs.slice(0, 4);
  const [first, last] = [model[0], model.at(-1)];
  return (
    WEIGHTS.sameTags * agreement(() => 1) +
    WEIGHTS.alike * agreement((a, b) => shapeLikeness(page, a, b)) +
    WEIGHTS.sharedLink * shareOf(sample, (run) => linkedSiblings(page, run)) +
    WEIGHTS.startsWithTitle * Number(!!first && (/^(?:h\d|dt)$/.test(first.tag) || pictureCounter(page)(first) > 0)) +
    WEIGHTS.endsInSeparator * Number(!!last && isSeparator(page, last))
  );
}

/** An advert, the pager or a record of another form may stand where the other records have a sibling of their own. */
function withoutIntruders(page: Page, runs: Run[]): Run[] {
  const holders = new Map<string, number>();
  for (const { siblings } of runs)
    for (const tag of new Set(siblings.map((sibling) => sibling.tag))) countIn(holders, tag);
  const cardLink = (element: Element): string | undefined =>
    pictureCounter(page)(element) > 0 && textLength(element) > 2 ? mainReference(page, element) : undefined;
  return runs.map(({ anchor, siblings }) => {
    const link = cardLink(anchor);
    const isIntruder = (sibling: Element): boolean =>
      (holders.get(sibling.tag) ?? 0) <= runs.length / 2 || (!!link && (cardLink(sibling) ?? link) !== link);
    const at = siblings.indexOf(anchor);
    const start = siblings.findLastIndex((sibling, i) => i < at && isIntruder(sibling)) + 1;
    const end = siblings.findIndex((sibling, i) => i > at && isIntruder(sibling));
    return runOf(anchor, siblings.slice(start, end < 0 ? undefined : end));
  });
}

/** Where a template forgets to close its box, each record stands inside the one before, and ends where the next starts. */
export function unclosedRuns(first: Element): Run[] {
  const isSame = (other: Element | undefined): other is Element =>
    other?.tag === first.tag && !!first.attributes.class && other.attributes.class === first.attributes.class;
  const runs: Run[] = [];
  for (let box: Element | undefined = isSame(first.parent) ? undefined : first; box;) {
    const last: Element | undefined = box.children.at(-1);
    const next = isSame(last) ? last : undefined;
    runs.push({ ...runOf(box), ...(next && { endIndex: next.index, textEnd: next.textStart }) });
    box = next;
  }
  return runs;
}

/**
 * The rows of one record can be alike, and each have a price. They lead to the same page, or only one leads anywhere.
 * `peers` are the places of like siblings with no pivot.
 */
export function onePerRecord(page: Page, siblings: Element[], anchors: number[], peers: number[]): number[] {
  const at = (place: number): Element => siblings[place] as Element;
  const linkAt = memoized((place: number) => siblings[place] && mainReference(page, at(place)));
  // Where addresses start with a make or a town, they have no one shape that a header's link would differ from.
  const shapes = new Set(
    anchors
      .slice(0, peers.length > 0 ? LINKED_SAMPLE : 0)
      .flatMap((place) => linkAt(place) ?? [])
      .map(shapeOf),
  );
  const isAnchor = new Set(anchors);
  const own = peers.filter((place) => {
    const link = linkAt(place);
    return link
      ? (shapes.size !== 1 || shapes.has(shapeOf(link))) &&
          ![place - 2, place - 1, place + 1, place + 2].some((near) => isAnchor.has(near) && linkAt(near) === link)
      : shapes.size === 0 || peers.length < anchors.length / 2;
  });
  const goesOn = (place: number, i: number): boolean =>
    anchors[i - 1] === place - 1 &&
    shapeLikeness(page, at(place), at(place - 1)) < TWIN_LIKENESS &&
    !!linkAt(place) &&
    linkAt(place) === linkAt(place - 1);
  return [...anchors.filter((place, i) => !goesOn(place, i)), ...own].sort((a, b) => a - b);
}

/** One record for each anchor, which are children of one parent, in order. `places` says where each stands among them. */
export function segment(page: Page, siblings: Element[], places: number[]): Run[] {
  const distances = places.slice(1).map((place, i) => place - (places[i] ?? 0));
  const length = commonest(distances) ?? 1;
  const isSpreadOut = shareOf(distances, (distance) => distance > 1) >= LEAST_SPREAD_OUT;
  if (length === 1 || length > MAX_SIBLINGS || !isSpreadOut) return cut(siblings, places, 0, 1);
  const options = Array.from({ length }, (_, before) => cut(siblings, places, before, length));
  const scores = options.map((runs) => regularityOf(page, runs, length));
  const runs = options[scores.indexOf(Math.max(...scores))] ?? [];
  // Where only rules and spacers stand between the records, the heading before the first is no part of it.
  const isBare = (place: number, i: number): boolean =>
    siblings.slice(place + 1, places[i + 1] ?? place).every((sibling) => isSeparator(page, sibling));
  return shareOf(places.slice(0, -1).map(isBare), Boolean) > 0.5
    ? cut(siblings, places, 0, 1)
    : withoutIntruders(page, runs);
}
