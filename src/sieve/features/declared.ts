import type { Page } from '../../page/model.js';
import { structuredItems } from '../../page/structured-data.js';
import { hasType, type Item, itemsOf } from '../../page/structured-item.js';
import type { Features } from './content.js';

const PRODUCT_TYPE = /^(product|productgroup|productmodel|individualproduct|car|vehicle|realestatelisting)$/;
const ARTICLE_TYPE = /article|posting$|^(event|recipe|qapage)$/;
const LIST_TYPE = /^(itemlist|collectionpage|searchresultspage|offercatalog)$/;
const PAGE_TYPE = /page$/;
/** A shop often declares its product twice: in JSON-LD and in microdata. */
const MAX_DECLARATIONS = 2;

function hasPrice(product: Item): boolean {
  const holders = [product, ...itemsOf(product, 'offers')];
  return holders.some(({ properties }) => properties.has('price') || properties.has('lowprice'));
}

/** What the page declares itself to be, in schema.org items and Open Graph. */
export function declaredFeatures(page: Page): Features {
  const items = structuredItems(page);
  const products = items
    .filter((item) => hasType(item, PRODUCT_TYPE))
    .filter(({ parent }) => !parent || hasType(parent, PAGE_TYPE));
  const isMany = products.length > MAX_DECLARATIONS;
  const type = page.meta.get('og:type')?.toLowerCase() ?? '';
  const isPriced = page.meta.has('product:price:amount') || page.meta.has('og:price:amount');
  return {
    'declared.product': Number(products.length > 0 && !isMany) + Number(isPriced || /product(?!\.group)/.test(type)),
    'declared.offer': !isMany && products.some(hasPrice),
    'declared.list': isMany || items.some((item) => hasType(item, LIST_TYPE)) || type === 'product.group',
    'declared.article': items.some((item) => hasType(item, ARTICLE_TYPE)) || page.meta.has('article:published_time'),
  };
}
