import { uniqueBy } from '../../collections.js';
import type { Element } from '../../page/model.js';
import { lineage } from '../../page/tree.js';
import { webUrl } from '../../values/url.js';
import { isPageLink } from './area/cards.js';
import { hintsOf } from './area/lines.js';
import type { ProductArea } from './area/product-area.js';
import type { Declared } from './declared/read-declared.js';
import { declaredValues } from './declared/values.js';
import { CONFIDENCE, type Found, inMarkup } from './found.js';
import { shareIn, wordSetOf } from './overlap.js';

const MAX_IMAGES = 12;
const MAX_CONSIDERED = 60;
const MIN_SIDE_PIXELS = 100;
const LINES_ABOVE_NAME = 30;
const LINES_BELOW_NAME = 40;
/** Lazy loaders keep the real address out of `src`. */
const SOURCES = ['data-zoom-image', 'data-large_image', 'data-src', 'data-lazy-src', 'data-original', 'src'];
export const DECORATION =
  /logo|icon|sprite|badge|flag|payment|rating|avatar|placeholder|spinner|loading|spacer|blank|pixel|button|arrow|\.(?:svg|gif)(?:\?|$)/i;
const GALLERY_HINT = /galler|zoom|lightbox|fancybox|(?:produ[ck]t|main)[-_]{0,2}(?:im|photo|media|bild|pic)/;
const PICTURE_FILE = /\.(?:jpe?g|png|webp|avif)(?:\?|$)/i;

const fileNameOf = (url: string): string => url.slice(url.lastIndexOf('/'));

export function pictureSource({ attributes }: Element): string | undefined {
  const sources = [...SOURCES.map((name) => attributes[name]), attributes.srcset?.trim().split(/\s/, 1)[0]];
  return sources.find((source) => source && !source.startsWith('data:'));
}

function sourceOf(picture: Element): string | undefined {
  const { attributes } = picture;
  const link = lineage(picture, 3).find(({ tag }) => tag === 'a');
  if (link && isPageLink(link)) return undefined;
  if (link && PICTURE_FILE.test(link.attributes.href ?? '')) return link.attributes.href;
  if ([attributes.width, attributes.height].some((side) => side && Number(side) < MIN_SIDE_PIXELS)) return undefined;
  return pictureSource(picture);
}

/** Those in a gallery or named after the product, and the first one below its name. */
function shownImages(area: ProductArea): { own: Found<string>[]; first?: Found<string> } {
  const name = wordSetOf(area.name);
  const isNear = (below: number): boolean => below >= -LINES_ABOVE_NAME && below <= LINES_BELOW_NAME;
  const pictures = area.page.elements
    .filter(
      (element) => element.tag === 'img' && area.owns(element) && isNear(area.linesBelowName(element.textStart - 1)),
    )
    .slice(0, MAX_CONSIDERED)
    .flatMap((element) => {
      const source = sourceOf(element);
      const url = source && webUrl(source, area.page.baseUrl);
      return url && !DECORATION.test(`${element.hints} ${fileNameOf(url)}`)
        ? [inMarkup(url, source, element, CONFIDENCE.inferred)]
        : [];
    });
  const own = pictures.filter(
    ({ element, value }) =>
      GALLERY_HINT.test(hintsOf(lineage(element, 5))) ||
      shareIn(name, wordSetOf(`${element?.attributes.alt} ${fileNameOf(value)}`)) >= 0.5,
  );
  const first = pictures.find(({ element }) => (element?.index ?? 0) > (area.title?.index ?? 0)) ?? pictures.at(-1);
  return { own, first };
}

export function readImages(area: ProductArea, { items, offers }: Declared): Found<string[]> | undefined {
  const toUrl = (text: string): string | undefined =>
    /logo/i.test(fileNameOf(text)) ? undefined : webUrl(text, area.page.baseUrl);
  const declared = [...declaredValues([...items, ...offers.flatMap((offer) => offer.items)], ['image'], toUrl)];
  const stated = declared.filter(({ method }) => method !== 'open-graph');
  const { own, first } = stated.length > 1 ? { own: [] } : shownImages(area);
  // Open Graph's picture is often the whole site's.
  const images = [[...stated, ...own], declared, first ? [first] : []].find(({ length }) => length > 0) ?? [];
  // One picture comes in several sizes, told apart by a query.
  const keyOf = (url: string): string => (PICTURE_FILE.test(url) ? (url.split('?', 1)[0] ?? url) : url);
  const urls = images.map(({ value }) => value);
  return images[0] && { ...images[0], value: uniqueBy(urls, keyOf).slice(0, MAX_IMAGES) };
}
