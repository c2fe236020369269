import { commonest, countIn } from '../../../collections.js';
import type { Element, Page } from '../../../page/model.js';
import { headingLevel, lineage, textLength } from '../../../page/tree.js';
import { isPageLink } from '../../product/area/cards.js';
import { bestOf } from '../alignment/align.js';
import { elementsOf, type Run, runOf } from '../run.js';
import { pictureCounter } from './pictures.js';

/** Where a record leads, as the page spells it. */
export interface RecordLink {
  reference: string;
  /** The elements that lead there. */
  elements: Element[];
  weight: number;
}

const WEIGHTS = { link: 1, picture: 2, heading: 3, caption: 1, named: 1, usualShape: 2 };
const MIN_CAPTION_CHARS = 12;
const SCRIPTED_JUMP = /(?:location(?:\.href)?\s?=|location\.assign\(|window\.open\()\s?['"]([^'"]+)['"]/;
/** These do something with the record, and do not show it. */
const ERRAND =
  /(?:add|remove)[-_]?(?:to|from)?[-_]?(?:cart|basket|bag)|[/=](?:cart|basket|checkout|login|signin|compare|share|sharer|intent)\b|wish-?list|short-?list|favou?rite|action=(?:add|buy)|whatsapp|^(?!https?:)[a-z]+:/i;
const NAMED_AS_MAIN = /title|name|detail|more|overlay|stretched|full/;

/** Some lists make a whole row clickable with a script. */
export function referenceOf(element: Element): string | undefined {
  const { href, onclick, 'data-href': dataHref } = element.attributes;
  const reference = isPageLink(element) ? href : (dataHref ?? (onclick && SCRIPTED_JUMP.exec(onclick)?.[1]));
  // A fragment such as `#reviews` is a place in the same page.
  return reference?.split('#', 1)[0]?.trim() || undefined;
}

function weightOf(page: Page, link: Element): number {
  const isHeading = (element: Element | undefined): boolean => !!element && headingLevel(element) !== undefined;
  const headed = lineage(link, 3).some(isHeading) || page.elements.slice(link.index, link.endIndex).some(isHeading);
  return (
    WEIGHTS.link +
    WEIGHTS.picture * Math.min(pictureCounter(page)(link), 1) +
    WEIGHTS.heading * Number(headed) +
    WEIGHTS.caption * Number(textLength(link) >= MIN_CAPTION_CHARS) +
    WEIGHTS.named * Number(NAMED_AS_MAIN.test(link.hints))
  );
}

function linksIn(page: Page, run: Run): RecordLink[] {
  const links = new Map<string, RecordLink>();
  for (const element of elementsOf(page, run)) {
    const reference = referenceOf(element);
    if (!reference || ERRAND.test(reference)) continue;
    const link = links.getOrInsert(reference, { reference, elements: [], weight: 0 });
    link.elements.push(element);
    link.weight += weightOf(page, element);
  }
  return [...links.values()];
}

/** The link of one element that is most like a record's own. */
export function mainReference(page: Page, element: Element): string | undefined {
  return bestOf(linksIn(page, runOf(element)), ({ weight }) => weight)?.reference;
}

/** The same for the addresses of one kind of page: the first folder, and the names of the first parameter. */
export function shapeOf(reference: string): string {
  const [path = '', query = ''] = reference.replace(/^(?:https?:)?\/\/[^/]*/, '').split('?');
  const folders = path.split('/').filter(Boolean);
  const first = folders.length > 1 || query ? folders[0]?.replace(/\d+/g, '') : '';
  return `${first} ${folders.length} ${query.split('=', 1)[0]}`;
}

/** Each record's link to its own page. A link that other records have too leads to a brand, a branch or a form. */
export function ownLinks(page: Page, runs: Run[]): (RecordLink | undefined)[] {
  const links = runs.map((run) => linksIn(page, run));
  const holders = new Map<string, number>();
  for (const { reference } of links.flat()) countIn(holders, reference);

  function heaviest(candidates: RecordLink[], usualShape?: string): RecordLink | undefined {
    const scoreOf = ({ reference, weight }: RecordLink): number =>
      (weight + (usualShape === shapeOf(reference) ? WEIGHTS.usualShape : 0)) /
      Math.min(holders.get(reference) ?? 1, 4);
    return bestOf(candidates, scoreOf);
  }
  const usualShape = commonest(links.map((own) => heaviest(own)).map((link) => link && shapeOf(link.reference)));
  const isCommon = ({ reference }: RecordLink): boolean => (holders.get(reference) ?? 0) > Math.max(1, runs.length / 2);
  return links.map((own) =>
    heaviest(
      own.filter((link) => !isCommon(link)),
      usualShape,
    ),
  );
}
