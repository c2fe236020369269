import { expect, test } from 'vitest';
import { parsePage } from '../../src/page/parse-page.js';
import { structuredItems } from '../../src/page/structured-data.js';
import { pricesOf } from '../../src/values/price.js';
import { plain, withoutPrice } from '../../training/product/views.js';
import { productPage } from '../support/site.js';

test('a view of a page is read afresh, though the page was read before', () => {
  const page = parsePage({ html: productPage('Kettle'), url: 'https://shop.example/kettle' });
  expect([structuredItems(page), pricesOf(page)]).not.toContainEqual([]);
  expect([structuredItems(plain(page)), pricesOf(withoutPrice(page, [20]))]).toEqual([[], []]);
});
