import type { Element, Page } from '../../../page/model.js';
import { type Item, itemOf } from '../../../page/structured-item.js';

/** Open Graph's names, less their `product:` or `og:` prefix, by their schema.org property. */
const TAGS = {
  price: ['sale_price:amount', 'price:amount'],
  pricecurrency: ['price:currency'],
  listprice: ['original_price:amount', 'price:standard_amount'],
  availability: ['availability'],
  brand: ['brand'],
  productid: ['retailer_item_id', 'retailer_part_no'],
  mpn: ['mfr_part_no'],
  gtin: ['gtin', 'ean', 'upc', 'isbn'],
  category: ['category'],
  image: ['image'],
};

/** The page's Open Graph tags, as a schema.org item. */
export function openGraphItem(page: Page): Item {
  const contentOf = (tag: string): string | undefined => page.meta.get(`product:${tag}`) ?? page.meta.get(`og:${tag}`);
  const values = Object.entries(TAGS).map(([property, tags]) => [property, tags.map(contentOf)] as const);
  return itemOf('open-graph', page.elements[0] as Element, Object.fromEntries(values));
}
