import type { Element, Page } from '../../../page/model.js';
import { textLength } from '../../../page/tree.js';

const MAX_CARD_CHARS = 400;
const NOT_A_PAGE = /^(?:#|javascript:|mailto:|tel:)|\.(?:jpe?g|png|webp|gif|pdf)(?:\?|$)/i;

export function isPageLink({ tag, attributes: { href } }: Element): boolean {
  return tag === 'a' && !!href && !NOT_A_PAGE.test(href);
}

/** Tells in constant time whether an element holds one that passes the test. */
function holding(page: Page, test: (element: Element) => boolean): (element: Element) => boolean {
  const before = new Uint32Array(page.elements.length + 1);
  for (const element of page.elements) before[element.index + 1] = (before[element.index] ?? 0) + Number(test(element));
  return ({ index, endIndex }) => before[endIndex] !== before[index];
}

/** Teasers of other pages: short, alike, side by side, each with a picture and a link. */
export function cardsOf(page: Page): Set<Element> {
  const hasLink = holding(page, isPageLink);
  const hasPicture = holding(page, ({ tag }) => tag === 'img');
  const isTeaser = (element: Element): boolean =>
    textLength(element) > 0 && textLength(element) < MAX_CARD_CHARS && hasLink(element) && hasPicture(element);
  const shapeOf = ({ tag, hints }: Element): string => `${tag} ${hints.split(' ', 1)[0]}`;

  const cards = new Set<Element>();
  for (const parent of page.elements) {
    if (parent.children.length < 2 || !hasPicture(parent)) continue;
    const teasers = parent.children.filter(isTeaser);
    // Two of a kind among other things are more often the columns of a layout.
    const isList = teasers.length > 2 || (teasers.length === 2 && teasers[0]?.tag === 'li');
    if (!isList || (parent.region !== 'content' && parent.region !== 'aside')) continue;
    const shapes = teasers.map(shapeOf);
    for (const [i, teaser] of teasers.entries()) {
      if (shapes[i] === shapes[i - 1] || shapes[i] === shapes[i + 1]) cards.add(teaser);
    }
  }
  return cards;
}
