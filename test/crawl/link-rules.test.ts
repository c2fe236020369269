import { expect, test } from 'vitest';
import { listKeyOf, mayBePage } from '../../src/crawl/link-rules.js';
import { pageKeyOf, webUrl } from '../../src/values/url.js';

const base = 'https://shop.example/';

test.each([
  ['/sheet.PDF', false],
  ['/?add-to-cart=12', false],
  ['/checkout/cart/add/product/12', false],
  ['/account/logout', false],
  ['/a/b/a/b/a/b/a/b', false],
  ['/team/someone@example.com', false],
  ['/contact/+44 20 7946 0123', false],
  ['/pumps/40w@230v.html', true],
  ['/1/1/1/1/pump', true],
  ['/tools/log-out-splitter', true],
  ['/item.php?file=a.pdf', true],
])('%s may be a page: %s', (path, expected) => {
  expect(mayBePage(new URL(path, base))).toBe(expected);
});

test.each([
  ['/pumps/', '/pumps/page/2/'],
  ['/pumps?sort=price', '/pumps?page=3&sort=price'],
  ['/pumps?c=4', '/pumps?c=4&p=2'],
])('%s and %s are one list', (...paths) => {
  const [first, later] = paths.map((path) => listKeyOf(pageKeyOf(new URL(path, base).href)));
  expect(later).toBe(first);
});

test('the spellings of an address have one key', () => {
  const spellings = ['http://www.shop.example/a/?y=2&x=1', 'https://shop.example/a/index.html?x=1&y=2&PHPSESSID=3#top'];
  expect(spellings.map((url) => pageKeyOf(webUrl(url)))).toEqual(['shop.example/a?x=1&y=2', 'shop.example/a?x=1&y=2']);
});
