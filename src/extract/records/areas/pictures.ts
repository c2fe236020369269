import type { Element, Page } from '../../../page/model.js';
import { perPage } from '../../../page/per-page.js';
import { counterOf } from '../../../page/tree.js';
import { webUrl } from '../../../values/url.js';
import { DECORATION, pictureSource } from '../../product/read-images.js';
import { elementsOf, type Run } from '../run.js';

const MIN_SIDE_PIXELS = 40;
const ORNAMENT = /icon|sprite|spacer|rating|stars?[^a-z]|flag|arrow|button|btn|swatch/i;
const BACKGROUND = /background[^;]{0,40}url\(/;

export function isPicture({ tag, attributes, hints }: Element): boolean {
  if (tag !== 'img') {
    const { style, 'data-bg': background } = attributes;
    return tag === 'picture' || background !== undefined || (style !== undefined && BACKGROUND.test(style));
  }
  const { width, height, src = '' } = attributes;
  const isTiny = (side: string | undefined): boolean => Number(side) > 1 && Number(side) < MIN_SIDE_PIXELS;
  const fileName = src.startsWith('data:') ? '' : src.slice(src.lastIndexOf('/') + 1);
  return !isTiny(width) && !isTiny(height) && !ORNAMENT.test(`${hints} ${fileName.length < 24 ? fileName : ''}`);
}

/** The address of a record's first picture. */
export function pictureOf(page: Page, run: Run): string | undefined {
  const sources = elementsOf(page, run).flatMap(
    (element) => (element.tag === 'img' && isPicture(element) && pictureSource(element)) || [],
  );
  const source = sources.find((address) => !DECORATION.test(address.slice(address.lastIndexOf('/'))));
  return source && webUrl(source, page.baseUrl);
}

export const pictureCounter: (page: Page) => ReturnType<typeof counterOf> = perPage((page) =>
  counterOf(page, page.elements.filter(isPicture)),
);
