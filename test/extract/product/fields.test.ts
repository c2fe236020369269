import { expect, test } from 'vitest';
import { jsonLd, offer, product, pump, read } from './read.js';

const EAN = '4006381333931';
const IN_STOCK = jsonLd(product({ offers: offer(99, { availability: 'https://schema.org/InStock' }) }));

test.each([
  ['<p>SKU: AB-100</p>', { sku: 'AB-100' }],
  ['<p><b>Art.-Nr.</b><span>8 720 123</span></p>', { sku: '8 720 123' }],
  ['<table><tr><th>Código de producto</th><td>7731</td></tr></table>', { sku: '7731' }],
  [`<p>Product code: 1416</p>${jsonLd(product({ sku: '900001' }))}`, { sku: '1416' }],
  ['<p>Ref. 412 007 (blue)</p>', { sku: '412 007' }],
  ['<span class="product-sku">AB-100</span>', { sku: 'AB-100' }],
  [
    `<p>Manufacturer part number: X-44</p><p>EAN: ${EAN}</p><p>Brand: Aquaflow</p>`,
    { mpn: 'X-44', gtin: EAN, brand: 'Aquaflow' },
  ],
  [jsonLd(product({ gtin14: `0${EAN}`, brand: { name: 'Ebb &amp; Flow' } })), { gtin: EAN, brand: 'Ebb & Flow' }],
])('%s gives %j', async (html, expected) => {
  expect(await read(pump(html))).toMatchObject(expected);
});

test.each([
  ['placeholders', jsonLd(product({ sku: 'N/A', mpn: 'Does not apply', gtin13: '0000000000000', brand: 'Unbranded' }))],
  [
    'a category that is declared as the brand',
    '<meta property="og:type" content="product"><meta property="product:brand" content="Ponds"><a href="/category/ponds">Ponds</a>',
  ],
  ['a standard', '<p>Reference: ISO 9001</p><p>HS-Code: 8413</p>'],
  ['a bad check digit', '<p>EAN: 4006381333932</p>'],
  ['a GTIN that every product has', jsonLd([product({ gtin: EAN }), product({ name: 'Hose', gtin: EAN })])],
  ['other codes', '<p>Postal code: 12345</p><p>Customs tariff number: 8413</p><p>Discount code: SAVE10</p>'],
  ['a column of models', '<table><tr><th>Size</th><th>Order no.</th></tr><tr><td>100</td><td>7731</td></tr></table>'],
  ['a range of models', '<p>Order no. 7731</p><p>Order no. 7732</p><p>Order no. 7733</p>'],
  ["a page's number", '<input name="item" value="123456">'],
])('%s: no identifier', async (_, html) => {
  const { sku, mpn, gtin, brand } = await read(pump(html), 'https://aquaflow.example/123456');
  expect([sku, mpn, gtin, brand]).toEqual([undefined, undefined, undefined, undefined]);
});

test.each([
  [`${IN_STOCK}<p>Sold out</p>`, 'OUT_OF_STOCK'],
  [`${IN_STOCK}<p class="stock">Nicht lieferbar</p><button>In den Warenkorb</button>`, 'OUT_OF_STOCK'],
  [`${IN_STOCK}<span class="badge">Sold out</span><button>Add to cart</button>`, 'IN_STOCK'],
  [`${IN_STOCK}<p hidden>Sold out</p><p>Collection not available</p>`, 'IN_STOCK'],
  [`${IN_STOCK}<div class="related"><p>Sold out</p></div>`, 'IN_STOCK'],
  ['<p>99,00 €</p><button>Pre-order now</button>', 'PRE_ORDER'],
  ['<p>99,00 €</p><input type="submit" value="Ajouter au panier">', 'IN_STOCK'],
  ['<table><tr><td>Timer</td><td>Not available</td></tr></table>', undefined],
  ['<dl><dt>Availability</dt><dd>Out of stock</dd></dl>', 'OUT_OF_STOCK'],
  ['<p>Available in three sizes</p>', undefined],
])('%s is %s', async (html, availability) => {
  expect((await read(pump(html))).availability).toBe(availability);
});

test.each([
  '<p class="breadcrumb"><a href="/">Aquaflow</a> › <a href="/g">Garden</a> › <a href="/g/p">Pumps</a> › Garden Pump P1</p>',
  jsonLd({
    '@type': 'BreadcrumbList',
    itemListElement: [
      { position: 3, name: 'Pumps' },
      { position: 1, name: 'Home' },
      { position: 2, item: { name: 'Garden' } },
    ],
  }),
  jsonLd(product({ category: 'Garden > Pumps' })),
])('the category path of %s', async (html) => {
  expect((await read(html + pump())).category).toEqual(['Garden', 'Pumps']);
});

test("takes the product's pictures at full size, and no others", async () => {
  const html = pump(`<img src="/logo.png"><div class="gallery"><a href="/big/1.jpg"><img src="/small/1.jpg"></a>
    <img src="data:," data-src="/2.jpg"></div><a href="/hose"><img src="/hose.jpg" alt="Garden Pump hose"></a>`);
  expect((await read(html)).images).toEqual(['https://shop.example/big/1.jpg', 'https://shop.example/2.jpg']);
});

test("a menu's choices are variants", async () => {
  const html = pump(`<p>99,00 €</p><select name="qty"><option>1<option>2</select><label>Colour:</label>
    <select name="options[7]"><option>Please choose<option>Green<option>Grey - sold out</select>`);
  expect((await read(html)).variants).toMatchObject([
    { name: 'Green', specs: [{ label: 'Colour', text: 'Green' }] },
    { name: 'Grey', availability: 'OUT_OF_STOCK' },
  ]);
});

test('every value has its evidence', async () => {
  const { evidence, ...values } = await read(pump(`<p id="code">SKU: AB-100</p>${IN_STOCK}`));
  expect(evidence.map(({ field }) => field)).toEqual(Object.keys(values));
  expect(evidence).toContainEqual({
    field: 'sku',
    method: 'markup',
    text: 'SKU: AB-100',
    selector: '#code',
    confidence: 0.9,
  });
  expect(evidence.every(({ confidence }) => confidence > 0.5 && confidence <= 1)).toBe(true);
});
