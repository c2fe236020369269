import { expect, test } from 'vitest';
import { jsonLd, offer, product, pump, read } from './read.js';

const BLOCK = JSON.stringify(product({ sku: 'GP-1', description: 'TEXT', offers: offer(99) }));
const EXPECTED = { sku: 'GP-1', price: 99, currency: 'EUR' };

test.each([
  ['raw newlines', BLOCK.replace('TEXT', 'One\nTwo')],
  ['a trailing semicolon', `${BLOCK};`],
  ['a comment wrapper', `<!-- ${BLOCK} -->`],
  ['a CDATA wrapper', `//<![CDATA[\n${BLOCK}\n//]]>`],
  ['entities for quotes', BLOCK.replaceAll('"', '&quot;')],
  ['stray quotes', BLOCK.replace('TEXT', 'A "quiet" pump')],
  ['an inch mark', BLOCK.replace('TEXT', 'A 1" outlet')],
])('repairs JSON-LD with %s', async (_, block) => {
  expect(await read(pump(jsonLd(block)))).toMatchObject(EXPECTED);
});

test('a block that is past repair costs only itself', async () => {
  expect(await read(pump(jsonLd('{"a":: ]] {') + jsonLd(BLOCK)))).toMatchObject(EXPECTED);
});

test.each([
  [
    '@graph and @id',
    jsonLd({ '@graph': [product({ sku: 'GP-1', offers: { '@id': '#o' } }), offer(99, { '@id': '#o' })] }),
  ],
  ['nested arrays', jsonLd([[product({ sku: ['GP-1'], offers: [[offer(99)]] })]])],
  ['a type as a URL', jsonLd(product({ '@type': 'https://schema.org/Product', sku: 'GP-1', offers: offer(99) }))],
  ['types as an array', jsonLd(product({ '@type': ['Thing', 'Car'], sku: 'GP-1', offers: offer(99) }))],
  [
    'an AggregateOffer',
    jsonLd(
      product({
        sku: 'GP-1',
        offers: { '@type': 'AggregateOffer', lowPrice: 99, highPrice: 150, priceCurrency: 'EUR' },
      }),
    ),
  ],
  ['a price specification', jsonLd(product({ sku: 'GP-1', offers: { priceSpecification: offer(99) } }))],
  [
    'microdata',
    `<div itemscope itemtype="http://schema.org/Product"><meta itemprop="sku" content="GP-1">
      <p itemprop="offers" itemscope><meta itemprop="price" content="99"><meta itemprop="priceCurrency" content="EUR"></p></div>`,
  ],
  [
    'RDFa',
    `<div vocab="https://schema.org/" typeof="Product"><meta property="sku" content="GP-1">
      <p property="offers" typeof="Offer"><meta property="price" content="99"><meta property="priceCurrency" content="EUR"></p></div>`,
  ],
  [
    'Open Graph',
    `<meta property="product:price:amount" content="99"><meta property="product:price:currency" content="EUR">
      <meta property="product:retailer_item_id" content="GP-1">`,
  ],
  [
    'application state',
    `<script>window.state = {"seen": [{"name": "Hose", "sku": "H1", "price": 5}],
      "page": {"item": {"name": "Garden Pump P1", "sku": "GP-1", "price": {"value": 99, "currency": "EUR"}}}}; start();</script>`,
  ],
])('reads %s', async (_, html) => {
  expect(await read(pump(html))).toMatchObject(EXPECTED);
});

const variant = (size, price, availability) =>
  product({
    name: `P1 ${size}`,
    sku: `P1-${size}`,
    size,
    offers: offer(price, { availability, url: `/pump?variant=${price}` }),
  });
const GROUP = pump(
  jsonLd(
    product({ '@type': 'ProductGroup', hasVariant: [variant('S', 80, 'InStock'), variant('L', 120, 'OutOfStock')] }),
  ),
);

test('keeps all variants, and gives the product no code of theirs', async () => {
  const found = await read(GROUP);
  expect(found).toMatchObject({ price: 80, availability: 'IN_STOCK' });
  expect(found).not.toHaveProperty('sku');
  expect(found.variants).toMatchObject([
    { sku: 'P1-S', price: 80, availability: 'IN_STOCK', specs: [{ key: 'size', text: 'S' }] },
    { sku: 'P1-L', price: 120, availability: 'OUT_OF_STOCK' },
  ]);
});

test.each(['?variant=120&utm_source=mail', '?sku=P1-L'])('%s selects a variant', async (query) => {
  const found = await read(`${GROUP}<p class="price">80,00 €</p>`, `https://shop.example/pump${query}`);
  expect(found).toMatchObject({ price: 120, sku: 'P1-L', availability: 'OUT_OF_STOCK', variants: { length: 2 } });
});

test("reads the variants in WooCommerce's order form", async () => {
  const variations = [80, 120].map((price, i) => ({
    attributes: { attribute_pa_size: 'SL'[i] },
    sku: `P1-${price}`,
    display_price: price,
    display_regular_price: 150,
    is_in_stock: true,
  }));
  const html = pump(`<form data-product_variations='${JSON.stringify(variations)}'></form>`);
  const found = await read(html, 'https://shop.example/pump?attribute_pa_size=L');
  expect(found).toMatchObject({ price: 120, regularPrice: 150, variants: [{ name: 'S' }, { name: 'L' }] });
});

const OTHER = product({ name: 'Garden Pump P2', sku: 'P2', gtin13: '4006381333931', offers: offer(150) });

test.each([
  ['in a list', jsonLd({ '@type': 'ItemList', itemListElement: [OTHER] })],
  ['with an address of its own', jsonLd({ ...OTHER, url: '/pump-p2' })],
  ['as a related product', jsonLd(product({ isRelatedTo: OTHER }))],
  ['among others', jsonLd([OTHER, { ...OTHER, name: 'Garden Pump P3' }])],
  [
    'under a heading',
    `<h2>Customers also viewed</h2><div itemscope itemtype="https://schema.org/Product"><b itemprop="name">Garden Pump P2</b>
      <p>SKU: <span itemprop="sku">P2-100</span></p><p class="price" itemprop="price">150,00 €</p></div>`,
  ],
])("another product %s is never the page's", async (_, html) => {
  const { evidence, ...values } = await read(pump(html));
  expect(values).toEqual({ name: 'Garden Pump P1' });
  expect(evidence).toHaveLength(1);
});
