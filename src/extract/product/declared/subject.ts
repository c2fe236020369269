import type { Page } from '../../../page/model.js';
import { perPage } from '../../../page/per-page.js';
import { structuredItems } from '../../../page/structured-data.js';
import { hasType, type Item, itemsOf, literalsOf } from '../../../page/structured-item.js';
import { contains, textOf } from '../../../page/tree.js';
import { webUrl } from '../../../values/url.js';
import { zoneOf } from '../area/zones.js';
import { bestLikeness, shareIn, wordSetOf } from '../overlap.js';
import { declaredValue, oneLine } from './values.js';

const PRODUCT_TYPE =
  /^(?:(?:individual|some)?products?(?:group|model)?|vehicle|car|motorcycle|book|(?:software|mobile|web)application|videogame|apartment|house|(?:singlefamily)?residence|accommodation|realestatelisting)$/;
const LIST_TYPE = /^(?:itemlist|listitem|offercatalog)$/;
const LINKS_TO_OTHERS = ['isrelatedto', 'issimilarto', 'isaccessoryorsparepartfor', 'isconsumablefor', 'hasvariant'];
const MAX_ITEMS = 300;
const MAX_HEADINGS = 10;
/** How well an item's name must agree with the page's titles, where nothing else ties it to the page. */
const MIN_AGREEMENT = { alone: 0.3, amongOthers: 0.7, pointingElsewhere: 0.85 };

function productItems(page: Page): Item[] {
  const products = structuredItems(page).filter((item) => hasType(item, PRODUCT_TYPE));
  const others = new Set(products.flatMap((item) => LINKS_TO_OTHERS.flatMap((link) => itemsOf(item, link))));
  return products.filter((item) => !others.has(item)).slice(0, MAX_ITEMS);
}

/** The last segment, since one product is reached by several paths and hosts. */
const slugOf = (url: string): string | undefined => URL.parse(url)?.pathname.split('/').findLast(Boolean);

interface Rating {
  item: Item;
  name: string | undefined;
  agreement: number;
  /** Whether it gives this page's address; undefined where it gives none. */
  isHere: boolean | undefined;
  holdsHeading: boolean;
  /** It is an entry of a list, or stands among other products. */
  isListed: boolean;
}

function rate(page: Page, items: Item[]): Rating[] {
  const headings = page.elements.filter(({ tag }) => tag === 'h1').slice(0, MAX_HEADINGS);
  const titles = [page.title, page.meta.get('og:title'), ...headings.map((heading) => textOf(page, heading))].map(
    wordSetOf,
  );
  return items.map((item) => {
    const name = declaredValue([item], ['name'], oneLine)?.value;
    const words = wordSetOf(name);
    const url = declaredValue([item, ...itemsOf(item, 'offers').slice(0, 1)], ['url'], (text) =>
      webUrl(text, page.baseUrl),
    );
    return {
      item,
      name,
      agreement: (bestLikeness(words, titles) + Math.max(...titles.map((title) => shareIn(words, title)))) / 2,
      isHere: url && slugOf(url.value) === slugOf(page.url),
      holdsHeading: headings.some((heading) => contains(item.element, heading)),
      isListed: hasType(item.parent, LIST_TYPE) || zoneOf(page, item.element) === 'other-products',
    };
  });
}

function fitsPage({ name, agreement, isHere, holdsHeading, isListed }: Rating, isAlone: boolean): boolean {
  if (isListed) return isHere === true && agreement >= MIN_AGREEMENT.amongOthers;
  if (isHere || holdsHeading) return true;
  if (isHere === false) return agreement >= MIN_AGREEMENT.pointingElsewhere;
  return isAlone ? !name || agreement >= MIN_AGREEMENT.alone : agreement >= MIN_AGREEMENT.amongOthers;
}

function scoreOf({ item, agreement, isHere, holdsHeading }: Rating): number {
  return agreement + (isHere ? 0.5 : 0) + (holdsHeading ? 0.5 : 0) + (item.properties.has('offers') ? 0.1 : 0);
}

/** The schema.org items that describe the page's own product, best first. Shops often write several for one product. */
export const subjectItems: (page: Page) => Item[] = perPage((page) => {
  const items = productItems(page);
  const ratings = items.length > 0 ? rate(page, items) : [];
  const isAlone = new Set(ratings.flatMap(({ name, isListed }) => (isListed ? [] : (name ?? [])))).size <= 1;
  const [best, ...rest] = ratings.filter((rating) => fitsPage(rating, isAlone)).sort((a, b) => scoreOf(b) - scoreOf(a));
  if (!best) return [];
  const same = rest.filter(
    ({ name, holdsHeading, isHere }) =>
      holdsHeading || (name === best.name && (isHere !== false || best.isHere === false)),
  );
  // Each variant's page may describe the whole group too.
  const groups = itemsOf(best.item, 'isvariantof').filter((group) => literalsOf(group, 'name').length > 0);
  return [best.item, ...same.map(({ item }) => item), ...groups];
});

/** Themes mark up the price and forget the product around it. Among several such offers, none is surely the product's. */
export function looseOffers(page: Page): Item[] {
  const isLoose = (item: Item): boolean => hasType(item, /^offer$/) && !item.parent && !zoneOf(page, item.element);
  const offers = structuredItems(page).filter((item) => item.syntax !== 'json-ld' && isLoose(item));
  return offers.length === 1 ? offers : [];
}
