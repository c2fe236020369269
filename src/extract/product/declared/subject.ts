import type { Page } from '../../../page/model.js';
import { perPage } from '../../../page/per-page.js';
import { structuredItems } from '../../../page/structured-data.js';
import { type Item, itemsOf, literalsOf } from '../../../page/structured-item.js';
import { contains, textOf } from '../../../page/tree.js';
import { webUrl } from '../../../values/url.js';
import { zoneOf } from '../area/zones.js';
import { bestLikeness, shareIn, type Words, wordsOf } from '../overlap.js';
import { declaredValue, oneLine } from './values.js';

const PRODUCT_TYPE =
  /^(?:(?:individual|some)?products?(?:group|model)?|vehicle|car|motorcycle|book|(?:software|mobile|web)application|videogame|apartment|house|(?:singlefamily)?residence|accommodation|realestatelisting)$/;
const LIST_TYPE = /^(?:itemlist|listitem|offercatalog)$/;
const LINKS_TO_OTHERS = ['isrelatedto', 'issimilarto', 'isaccessoryorsparepartfor', 'isconsumablefor', 'hasvariant'];
const MAX_ITEMS = 300;
const MAX_HEADINGS = 10;
/** Below this, an item's name is not the one that the page is headed with. */
const MIN_AGREEMENT = 0.3;

const hasType = (item: Item | undefined, type: RegExp): boolean => item?.types.some((name) => type.test(name)) ?? false;

function productItems(page: Page): Item[] {
  const products = structuredItems(page).filter((item) => hasType(item, PRODUCT_TYPE));
  const others = new Set(products.flatMap((item) => LINKS_TO_OTHERS.flatMap((link) => itemsOf(item, link))));
  const isOwn = (item: Item): boolean =>
    !others.has(item) && !hasType(item.parent, LIST_TYPE) && zoneOf(page, item.element) !== 'other-products';
  return products.filter(isOwn).slice(0, MAX_ITEMS);
}

/** The last segment, since one product is reached by several paths and hosts. */
const slugOf = (url: string): string | undefined => new URL(url).pathname.split('/').findLast(Boolean);

/** The schema.org items that describe the page's own product, best first. Shops often write several for one product. */
export const subjectItems: (page: Page) => Item[] = perPage((page) => {
  const items = productItems(page);
  if (items.length === 0) return [];
  const headings = page.elements.filter(({ tag }) => tag === 'h1').slice(0, MAX_HEADINGS);
  const titles = [page.title, page.meta.get('og:title'), ...headings.map((heading) => textOf(page, heading))].map(
    wordsOf,
  );
  const agreementOf = (name: Words): number =>
    (bestLikeness(name, titles) + Math.max(...titles.map((title) => shareIn(name, title)))) / 2;

  const rated = items.map((item) => {
    const name = declaredValue([item], ['name'], oneLine)?.value;
    const url = declaredValue([item], ['url'], (text) => webUrl(text, page.baseUrl))?.value;
    const isHere = url !== undefined && slugOf(url) === slugOf(page.url);
    const holdsHeading = headings.some((heading) => contains(item.element, heading));
    const agreement = agreementOf(wordsOf(name));
    // A lone item is trusted unless both its name and its address say that it is about something else.
    const fits = isHere || holdsHeading || agreement >= MIN_AGREEMENT || (items.length === 1 && (!url || !name));
    const score =
      agreement + Number(isHere) / 2 + Number(holdsHeading) / 2 + Number(item.properties.has('offers')) / 10;
    return { item, name, score, fits, holdsHeading, isElsewhere: url !== undefined && !isHere };
  });
  const [best, ...rest] = rated.filter(({ fits }) => fits).sort((a, b) => b.score - a.score);
  if (!best) return [];
  const same = rest.filter(
    ({ name, holdsHeading, isElsewhere }) => holdsHeading || (name === best.name && (best.isElsewhere || !isElsewhere)),
  );
  // Each variant's page may describe the whole group too.
  const groups = itemsOf(best.item, 'isvariantof').filter((group) => literalsOf(group, 'name').length > 0);
  return [best.item, ...same.map(({ item }) => item), ...groups];
});
