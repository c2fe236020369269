import { readName } from '../../../src/extract/product/name/read-name.js';
import { productOf, readProduct } from '../../../src/extract/product/read-product.js';
import { parsePage } from '../../../src/page/parse-page.js';

export async function read(html, url = 'https://shop.example/pump') {
  const page = parsePage({ html, url });
  const name = await readName(page);
  return name && productOf((await readProduct(page, name)).fields);
}

export const jsonLd = (json) =>
  `<script type="application/ld+json">${typeof json === 'string' ? json : JSON.stringify(json)}</script>`;

/** A page about one pump, with more markup below its name. */
export const pump = (html = '') => `<title>Garden Pump P1 | Aquaflow</title><h1>Garden Pump P1</h1>${html}`;

export const product = (properties) => ({ '@type': 'Product', name: 'Garden Pump P1', ...properties });

export const offer = (price, more = {}) => ({ '@type': 'Offer', price, priceCurrency: 'EUR', ...more });
