import type { Element, Page } from '../../page/model.js';
import { linesOf, textLength } from '../../page/tree.js';
import { shareAmong, wordsOf } from '../words/lexicon.js';

export const HEADINGS: ReadonlySet<string> = new Set(['h1', 'h2', 'h3', 'h4', 'h5', 'h6']);
const MAX_HEADING_LENGTH = 200;
const MAX_HEADINGS_COMPARED = 30;

/** What counts for and against a heading. One that is a link is a logo, or names another page. */
const POINTS = { h1: 2, h1InHeader: -1, eachLevel: -0.25, eachPlace: -0.1, likeTitle: 2, linked: -2 };

export function titleOf(page: Page): string {
  return page.title.slice(0, MAX_HEADING_LENGTH);
}

/** The title up to its first separator, which leaves out the site's name. */
export function titleStart(page: Page): string {
  return titleOf(page).split(/ [-–—|:·»] /, 1)[0] ?? '';
}

function rankPoints({ tag, region }: Element): number {
  if (tag !== 'h1') return POINTS.eachLevel * Number(tag[1]);
  return region === 'header' ? POINTS.h1InHeader : POINTS.h1;
}

/** The heading that says what the page is about. Both masks go by element index. */
export function mainHeading(page: Page, isContent: Uint8Array, isLinked: Uint8Array): Element | undefined {
  const title = wordsOf(titleOf(page));
  const headings = page.elements
    .filter(({ tag, index, region }) => (isContent[index] ? HEADINGS.has(tag) : tag === 'h1' && region === 'header'))
    .filter((element) => textLength(element) > 1 && textLength(element) < MAX_HEADING_LENGTH)
    .slice(0, MAX_HEADINGS_COMPARED);
  const scores = headings.map(
    (heading, place) =>
      rankPoints(heading) +
      POINTS.eachPlace * place +
      POINTS.likeTitle * shareAmong(wordsOf(linesOf(page, heading)), title) +
      POINTS.linked * Number([heading, ...heading.children].some(({ index }) => isLinked[index])),
  );
  return headings[scores.indexOf(Math.max(...scores))];
}
