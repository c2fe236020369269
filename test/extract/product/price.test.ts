import { expect, test } from 'vitest';
import { jsonLd, offer, product, pump, read } from './read.js';

test.each([
  ['<p>4 packs for $22</p><p>$6.50</p>', { price: 6.5 }],
  ['<p class="price">4 packs for $22</p><button>Add to cart</button>', { price: 22 }],
  ['<p>Was £129 Now £99</p>', { price: 99, regularPrice: 129, currency: 'GBP' }],
  ['<p><del>129,00 €</del> <ins>99,00 €</ins></p>', { price: 99, regularPrice: 129 }],
  ['<p>99,00 €</p><p>UVP 129,00 €</p>', { price: 99, regularPrice: 129 }],
  ['<p>Save £30</p><p>£99</p>', { price: 99 }],
  ['<p>From £189 per month</p><p>£12,995</p>', { price: 12995 }],
  ['<p>£100.00 ex VAT £120.00 inc VAT</p>', { price: 120 }],
  ['<p>100,00 € zzgl. MwSt.</p>', { price: 100 }],
  ['<p>3,98 € / kg</p><p>1,99 €</p>', { price: 1.99 }],
  ['<p>12,50 – 19,90 €</p>', { price: 12.5 }],
  ['<p>Free delivery over £50</p><p>$19<sup>99</sup></p>', { price: 19.99 }],
  ['<p><b>£200</b><i>3 bids</i></p>', { price: 200 }],
  ['<div class="price">1.299</div>', { price: 1299 }],
  ['<aside><p class="price">£325,000</p></aside>', { price: 325000 }],
])('%s gives %j', async (html, expected) => {
  const found = await read(pump(html));
  expect(found).toMatchObject(expected);
  expect(found).not.toHaveProperty('period');
});

test.each([
  ['<h2>£1,450 pcm</h2><p>Deposit: £1,673</p>', 1450, 'MONTH'],
  ['<p>£335 pw (£1,452 pcm)</p>', 335, 'WEEK'],
  [
    '<dl><dt>Kaltmiete</dt><dd>850 €</dd><dt>Nebenkosten</dt><dd>190 €</dd><dt>Kaution</dt><dd>2.550 €</dd></dl>',
    850,
    'MONTH',
  ],
])('%s is a rent', async (html, price, period) => {
  expect(await read(`<h1>2 bedroom flat, Mill Lane</h1>${html}`)).toMatchObject({ price, period });
});

test.each([
  ['POA', '<p class="price">POA</p><p>Delivery £4.95</p>'],
  ['call for price', '<p class="price">Call for price</p><div class="related"><p class="price">£20</p></div>'],
  ['a structured price of 0', jsonLd(product({ offers: offer('0.00') }))],
  ['a shown price of 0', '<p class="price">0,00 €</p>'],
  ['a sum in a sentence', '<p>We invested €2 million in the plant that builds every one of these pumps.</p>'],
  ['a boast', `${'<p>Built to last</p>'.repeat(25)}<h3>$500</h3><p>less on energy each year</p>`],
])('%s is no price', async (_, html) => {
  const found = await read(pump(html));
  expect([found.name, found.price, found.currency]).toEqual(['Garden Pump P1', undefined, undefined]);
});

test.each([
  ['85.000', '', 85],
  ['85.000', '85,00 €', 85],
  ['85.000', '85.000 €', 85000],
  ['1.299,00', '', 1299],
  ['1999', '19,99 €', 19.99],
])('a structured "%s" beside "%s" is %d', async (price, shown, expected) => {
  const html = pump(`<p>${shown}</p>${jsonLd(product({ offers: offer(price) }))}`);
  expect(await read(`<html lang="de">${html}`)).toMatchObject({ price: expected, currency: 'EUR' });
});

test.each([
  ['https://aquaflow.example.ca/p', 'CAD'],
  ['https://aquaflow.example.com.au/p', 'AUD'],
  ['https://aquaflow.example/p', undefined],
])('dollars at %s are %s', async (url, currency) => {
  const found = await read(pump('<p>$49.00</p>'), url);
  expect([found.price, found.currency]).toEqual([49, currency]);
});

test.each([
  ['struck out', '<p><s>129,00 €</s> 99,00 €</p>'],
  ['not shown at all', '<p class="price">99,00 €</p><button>Add to cart</button>'],
])('the shown price wins over a structured one that is %s', async (_, html) => {
  expect((await read(pump(html + jsonLd(product({ offers: offer(129) })))))?.price).toBe(99);
});

test('a structured price wins over the sums around it', async () => {
  const html = pump(`<p>Hose kit 15,00 €</p>${jsonLd(product({ offers: offer(129) }))}`);
  expect((await read(html))?.price).toBe(129);
});
