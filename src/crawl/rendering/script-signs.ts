// What in a page's HTML suggests that its scripts would show more.
import { hasSurePrice, type PageJudgement } from '../../extract/judge-page.js';
import { BUY_PHRASE } from '../../extract/product/captions.js';
import { CONTROL_WORDS } from '../../page/control-words.js';
import { linksOf } from '../../page/links.js';
import type { Element, Page, Script } from '../../page/model.js';
import { contentLength, hasScripts, isShell } from '../../page/obstacles.js';
import { emptySlots, isListSlot, isPriceSlot, mayBeSlot } from '../../page/slots.js';
import { textLength, textOf } from '../../page/tree.js';
import type { CrawledListing } from '../read-listing.js';

export interface ScriptSign {
  /**
   * `shell`: it has next to no text. `gap`: the place of its list or price waits to be filled. `more`: its list goes
   * on, and no link leads there. `hint`: nothing shows that it is whole, but most such pages are.
   */
  kind: 'shell' | 'gap' | 'more' | 'hint';
  /** What gave the sign, named alike on all pages of its template. */
  mark: string;
  /** How many records it says that it has, where it shows far fewer. */
  statedTotal?: number;
}

const MAX_CAPTION = 50;
/** A shorter list is no first helping of an endless one. */
const LEAST_ENDLESS_ROWS = 6;
/** A list that shows this share of its stated total is whole, but for rows that could not be read. */
const WHOLE_SHARE = 0.8;
/** A page with less text than this may be only the frame of something. */
const MAX_FRAME_TEXT = 600;
const FETCHES = /\bfetch\(|XMLHttpRequest|\.(?:ajax|getJSON)\(/;
const WATCHES_SCROLLING = /IntersectionObserver|onscroll|\(['"]scroll['"]/;
const ENDLESS = /infinite-?scroll|endless|sentinel/;

function signAt(kind: ScriptSign['kind'], element: Element | undefined): ScriptSign | undefined {
  return element && { kind, mark: `${element.tag} ${element.hints.replace(/\d+/g, '').slice(0, MAX_CAPTION)}` };
}

/** A link with an address needs no browser. */
function isControl({ tag, attributes: { href = '#', role }, hints }: Element): boolean {
  if (tag === 'a') return /^(#|javascript|$)/.test(href);
  return tag === 'button' || tag === 'input' || role === 'button' || hints.includes('more');
}

function findControl(page: Page, words: RegExp, after = 0): Element | undefined {
  return page.elements.slice(after).find((element) => {
    if (element.region === 'aside' || textLength(element) > MAX_CAPTION || !isControl(element)) return false;
    const isLinkWrapper = element.children.some((child) => child.tag === 'a' && !isControl(child));
    const { value, 'aria-label': label = '' } = element.attributes;
    return !isLinkWrapper && words.test(textOf(page, element) || value || label);
  });
}

const fetchesPrice = ({ source }: Script): boolean => FETCHES.test(source) && source.includes('price');

/** Shops leave the place of a price empty where they have none. One that is meant for a script has a handle, or is for sale. */
function signOfPrice(page: Page): ScriptSign | undefined {
  const slots = emptySlots(page, isPriceSlot);
  const hasHandle = ({ attributes }: Element): boolean =>
    Object.keys(attributes).some((name) => /^id$|^data-/.test(name));
  const isAwaited =
    slots.length > 0 && (slots.some(textLength) || BUY_PHRASE.test(page.text) || page.scripts.some(fetchesPrice));
  return signAt('gap', slots.find(hasHandle)) ?? signAt('hint', isAwaited ? slots[0] : undefined);
}

/** What a script file does cannot be seen here. A script in the page must fetch, or watch the scrolling. */
function mayLoadMore({ elements, scripts }: Page): boolean {
  const hasFile = elements.some(({ tag, attributes }) => tag === 'script' && attributes.src);
  return hasFile || scripts.some(({ source }) => FETCHES.test(source) || WATCHES_SCROLLING.test(source));
}

function signOfList(page: Page, { rows, notes }: CrawledListing, total = 0): ScriptSign | undefined {
  const unpriced = notes.isUnpriced ? signOfPrice(page) : undefined;
  if (notes.paging.length > 0 || total === rows.length) return unpriced;
  const lastUrl = rows.at(-1)?.content.url;
  const end = linksOf(page).find(({ url }) => url === lastUrl)?.element.index;
  if (rows.length > 0 && rows.length < total * WHOLE_SHARE) return { kind: 'more', mark: '', statedTotal: total };
  if (findControl(page, CONTROL_WORDS.more, end)) return { kind: 'more', mark: '' };
  const mayBeEndless = !notes.isUnpriced && rows.length >= LEAST_ENDLESS_ROWS && mayLoadMore(page);
  const mayGoOn = mayBeEndless || findControl(page, CONTROL_WORDS.next, end);
  return unpriced ?? (mayGoOn ? { kind: 'hint', mark: `list ${notes.template?.place}` } : signOfScrolling(page));
}

/** An empty box with an id: on a bare page, or where a script that fetches something names it. */
function findTarget(page: Page): Element | undefined {
  const slots = emptySlots(page, ({ tag, attributes }) => tag !== 'span' && tag !== 'p' && attributes.id !== undefined);
  if (slots.length === 0 || contentLength(page) <= MAX_FRAME_TEXT) return slots[0];
  const fetching = page.scripts.flatMap(({ source }) => (FETCHES.test(source) ? source.split(/[^\w-]+/) : []));
  const named = new Set(fetching);
  return slots.find(({ attributes }) => named.has(attributes.id ?? ''));
}

/** An element that is named for endless scrolling, or a script that watches the scrolling and adds something. */
function signOfScrolling(page: Page): ScriptSign | undefined {
  const loadsOnScroll = ({ source }: Script): boolean =>
    WATCHES_SCROLLING.test(source) && (FETCHES.test(source) || source.includes('insertAdjacentHTML'));
  const isEndless = page.scripts.some(loadsOnScroll) || page.elements.some(({ hints }) => ENDLESS.test(hints));
  return isEndless ? { kind: 'hint', mark: 'scrolling' } : undefined;
}

function signOfFrame(page: Page, isProduct: boolean): ScriptSign | undefined {
  const sign =
    signAt('gap', emptySlots(page, isListSlot)[0]) ??
    signOfPrice(page) ??
    signAt('hint', emptySlots(page, (element) => mayBeSlot(page, element))[0] ?? findTarget(page));
  if (sign || isProduct) return sign;
  return signAt('hint', findControl(page, CONTROL_WORDS.more)) ?? signOfScrolling(page);
}

export function scriptSignOf(
  page: Page,
  judgement: PageJudgement,
  listing: CrawledListing | undefined,
): ScriptSign | undefined {
  if ((hasSurePrice(judgement.subject) && !listing) || !hasScripts(page)) return undefined;
  if (listing) return signOfList(page, listing, judgement.listing?.statedCount?.total);
  return isShell(page) ? { kind: 'shell', mark: '' } : signOfFrame(page, judgement.verdict.kind === 'product');
}
