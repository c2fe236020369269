import type { Element, Page } from '../../../page/model.js';
import { counterOf, textLength } from '../../../page/tree.js';

const MAX_CARD_CHARS = 400;
const NOT_A_PAGE = /^(?:#|javascript:|mailto:|tel:)|\.(?:jpe?g|png|webp|gif|pdf)(?:\?|$)/i;

export function isPageLink({ tag, attributes: { href } }: Element): boolean {
  return tag === 'a' && !!href && !NOT_A_PAGE.test(href);
}

/** Teasers of other pages: short, alike, side by side, each with a picture and a link. */
export function cardsOf(page: Page): Set<Element> {
  const linksIn = counterOf(page, page.elements.filter(isPageLink));
  const picturesIn = counterOf(
    page,
    page.elements.filter(({ tag }) => tag === 'img'),
  );
  const isTeaser = (element: Element): boolean =>
    textLength(element) > 0 && textLength(element) < MAX_CARD_CHARS && linksIn(element) > 0 && picturesIn(element) > 0;
  const shapeOf = ({ tag, hints }: Element): string => `${tag} ${hints.split(' ', 1)[0]}`;

  const cards = new Set<Element>();
  for (const parent of page.elements) {
    if (parent.children.length < 2 || picturesIn(parent) === 0) continue;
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
