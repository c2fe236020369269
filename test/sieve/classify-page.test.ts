import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parsePage } from '../../src/page/parse-page.js';
import { classifyPage } from '../../src/sieve/classify-page.js';
import { readEvidence } from '../../src/sieve/read-evidence.js';
import { ORIGIN } from './sites.js';

const pageAt = (path: string, html: string) => parsePage({ html, url: ORIGIN + path });
const classify = (path: string, html: string, segments?) => classifyPage(pageAt(path, html), segments);

const SHOP_PAGE = `<title>Kettle K-170</title><meta property="og:type" content="product"><main class="product-detail">
  <h1>Kettle K-170</h1><img src="/k-170.jpg" alt="Kettle K-170"><p>£39.99</p><p>In stock</p>
  <input name="quantity"><button>Add to basket</button><h2>Specifications</h2>
  <table><tr><th>Capacity<td>1.7 l<tr><th>Power<td>2200 W<tr><th>SKU<td>K170-S</table></main>`;
const ARTICLE = `<title>How do you descale a kettle?</title><article class="post"><h1>How do you descale a kettle?</h1>
  <p>Posted on <time>3 March 2024</time></p>${'<p>We are often asked about this, and our answer has not changed in all the years since we began.</p>'.repeat(8)}
  <h2>Comments</h2></article>`;
const LISTING = `<title>Kettles</title><h1>Kettles</h1><label>Sort by</label><ul>${Array.from(
  { length: 12 },
  (_, id) => `<li><a href="/products/k${id}"><img src="/${id}.jpg"><h2>Kettle K-${id}0</h2></a>£${id + 20}.99</li>`,
).join('')}</ul>`;
const BARE_PAGE = '<h1>Brie</h1><img src="/1.jpg"><p>Soft and mild, with a white rind. It ripens for four weeks.</p>';

describe('the stages', () => {
  test.each([
    ['the path is right', '/products/kettle-k-170', SHOP_PAGE, 'product', 'path'],
    ['a cleared path is right', '/blog/descaling', ARTICLE, 'other', 'path'],
    ['no segment is known', '/how-do-you-descale-a-kettle', ARTICLE, 'other', 'url'],
    ['an article overrules an early yes', '/products/descaling', ARTICLE, 'other', 'html'],
    ['a listing overrules an early yes', '/products/kettles', LISTING, 'listing', 'html'],
    ['a product overrules a cleared segment', '/blog/kettle', SHOP_PAGE, 'product', 'html'],
  ])('%s', async (_, path, html, kind, stage) => {
    expect(await classify(path, html)).toMatchObject({ kind, stage });
  });
});

describe("a user's segments", () => {
  test('make a product of a page that says little', async () => {
    expect((await classify('/cave/brie', BARE_PAGE)).kind).toBe('other');
    const verdict = await classify('/cave/brie', BARE_PAGE, { product: ['cave'], cleared: [] });
    expect(verdict).toMatchObject({ kind: 'product', stage: 'path' });
  });

  test('leave a listing a listing', async () => {
    expect((await classify('/cave/kettles', LISTING, { product: ['cave'], cleared: [] })).kind).toBe('listing');
  });

  test('clear a page that looks like a product', async () => {
    const html = `${BARE_PAGE}<h2>Specifications</h2><p>Weight: 200 g</p><p>Art. No. B-200</p>`;
    expect((await classify('/products/old/brie', html)).kind).toBe('product');
    const verdict = await classify('/products/old/brie', html, { product: [], cleared: ['old'] });
    expect(verdict).toMatchObject({ kind: 'other', stage: 'path' });
  });
});

describe("a page's place", () => {
  test.each([
    ['a submenu', '<nav><ul><li><a href="#">Výrobky</a><ul><li><a href="brie.html">Brie</a></ul></ul></nav>', true],
    [
      'a footer column',
      '<footer><div><h4>Produits</h4><ul><li><a href="/brie.html">Brie</a></ul></div></footer>',
      true,
    ],
    ['breadcrumbs', '<p class="breadcrumbs"><a href="/">Start</a> › <a href="/a">Tuotteet</a> › Brie</p>', true],
    ['a lit menu entry', '<nav><ul><li class="active"><a href="/a">Prodotti</a></ul></nav>', true],
    [
      'a neighbour in the menu',
      '<nav><ul><li><a href="/a">Products</a><li><a href="brie.html">Brie</a></ul></nav>',
      false,
    ],
  ])('%s', (_, frame, isUnderProducts) => {
    expect(readEvidence(pageAt('/brie.html', frame + BARE_PAGE)).html['place.underProducts']).toBe(isUnderProducts);
  });
});

test('any markup gets probabilities that add up, in a verdict that survives JSON', async () => {
  const pieces = fc.constantFrom(...`${SHOP_PAGE}${ARTICLE}${LISTING}`.split(/(?=<)/));
  const markup = fc.array(fc.oneof(pieces, fc.string({ unit: 'grapheme' })), { maxLength: 60, size: 'max' });
  const property = fc.property(fc.webPath(), markup, async (path, parts) => {
    const verdict = await classify(path, parts.join(''));
    const { product, listing, other } = verdict.probabilities;
    expect(product + listing + other).toBeCloseTo(1);
    expect(JSON.parse(JSON.stringify(verdict))).toEqual(verdict);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
