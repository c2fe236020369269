// The empty places that a page's HTML leaves for its scripts to fill.
import { CONTROL_WORDS } from './control-words.js';
import type { Element, Page } from './model.js';
import { descendants, textLength, textOf } from './tree.js';

const MAX_STAND_IN = 80;
/** Such as a dash, a zero price or a template's `{{ price }}`. */
const STAND_IN = /^[^\p{L}1-9]*$|\{\{/u;
/** With custom elements. */
const HOLDERS = /^(?:div|ul|ol|section|main|table|tbody|span|p|strong|b|dd|td)$|-/;
const CONTENT = new Set(['a', 'img', 'picture', 'iframe', 'video', 'canvas', 'input', 'select', 'button', 'script']);

const PRICE = /price|preis|prix|precio|prezzo|prijs/;
const OTHER_PRICE = /symbol|currency|old|was|unit|regular|range|summary|total/;
const LIST =
  /(?:^| )(?:app|root|__next|__nuxt)(?: |$)|(?:^|[ _-])(?:products?|results?|listings?|catalog(?:ue)?|inventory|vehicles|cars|properties|hits|produkte)[_-]?(?:list|grid|container|wrapper|results)?(?: |$)/;
const WAITING = /skeleton|spinner|loader|loading|(?:^| )(?:grid|list|items|shop|stock)(?: |$)/;
const SOURCE_ATTRIBUTE = /^data-(?:endpoint|api|source|feed|url)/;
/** What scripts fill on any site, with nothing that a crawl is after. */
const ELSEWHERE =
  /cart|basket|wish|compar|related|recent|recommend|suggest|complete|predict|review|modal|popup|menu|slide|gallery|image|overlay|screen|page-?load|preload|pagination|form|filter|message|alert|cookie|captcha|\b(?:fb|map|top|ads?)\b/;

export function isPriceSlot({ hints, attributes }: Element): boolean {
  const isMarkedUp = attributes.itemprop === 'price' || attributes['data-price'] === '';
  return isMarkedUp || (PRICE.test(hints) && !OTHER_PRICE.test(hints));
}

export function isListSlot({ tag, hints }: Element): boolean {
  return tag !== 'span' && tag !== 'p' && LIST.test(hints);
}

/** Says or shows that it is loading, names a source of data, or has a name that a list may have. */
export function mayBeSlot(page: Page, element: Element): boolean {
  const { hints, attributes } = element;
  if (WAITING.test(hints) || Object.keys(attributes).some((name) => SOURCE_ATTRIBUTE.test(name))) return true;
  return textLength(element) > 0 && isExcuse(textOf(page, element));
}

function isExcuse(text: string): boolean {
  return CONTROL_WORDS.loading.test(text) || text.includes('JavaScript');
}

function isContent({ tag, attributes: { src = '' } }: Element): boolean {
  return CONTENT.has(tag) && !/spin|load/.test(src);
}

function isEmpty(page: Page, element: Element): boolean {
  const text = textOf(page, element);
  if (!STAND_IN.test(text) && !isExcuse(text)) return false;
  const isElsewhere = [element, element.parent].some((at) => at && at.tag !== 'body' && ELSEWHERE.test(at.hints));
  return !isElsewhere && !descendants(page, element).some(isContent);
}

/** The wanted elements of the content that hold nothing, or only a stand-in. */
export function emptySlots(page: Page, isWanted: (element: Element) => boolean): Element[] {
  return page.elements.filter((element) => {
    const isSmall = element.region === 'content' && !element.hidden && textLength(element) <= MAX_STAND_IN;
    return isSmall && HOLDERS.test(element.tag) && isWanted(element) && isEmpty(page, element);
  });
}
