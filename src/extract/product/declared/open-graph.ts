import type { Element, Page } from '../../../page/model.js';
import { addValue, type Item } from '../../../page/structured-item.js';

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
  const element = page.elements[0] as Element;
  const item: Item = { syntax: 'open-graph', types: ['product'], properties: new Map(), parent: undefined, element };
  for (const [property, tags] of Object.entries(TAGS)) {
    for (const tag of tags) {
      const text = page.meta.get(`product:${tag}`) ?? page.meta.get(`og:${tag}`);
      if (text) addValue(item, property, { text, element });
    }
  }
  return item;
}
