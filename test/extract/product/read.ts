import { readProduct } from '../../../src/extract/product/read-product.js';
import { parsePage } from '../../../src/page/parse-page.js';

export const read = (html, url = 'https://shop.example/pump') => readProduct(parsePage({ html, url }));

export const jsonLd = (json) =>
  `<script type="application/ld+json">${typeof json === 'string' ? json : JSON.stringify(json)}</script>`;

/** A page about one pump, with more markup below its name. */
export const pump = (html = '') => `<title>Garden Pump P1 | Aquaflow</title><h1>Garden Pump P1</h1>${html}`;

export const product = (properties) => ({ '@type': 'Product', name: 'Garden Pump P1', ...properties });

export const offer = (price, more = {}) => ({ '@type': 'Offer', price, priceCurrency: 'EUR', ...more });
