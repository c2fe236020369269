import { expect, test } from 'vitest';
import { listKeyOf, ruleAgainst } from '../../src/crawl/link-rules.js';
import { pageKeyOf, webUrl } from '../../src/values/url.js';

const base = 'https://shop.example/';

test.each([
  ['/sheet.PDF', 'FILE'],
  ['/?add-to-cart=12', 'ACTION'],
  ['/checkout/cart/add/product/12', 'ACTION'],
  ['/account/logout', 'ACTION'],
  ['/a/b/a/b/a/b/a/b', 'TRAP'],
  ['/team/someone@example.com', 'CONTACT_DETAIL'],
  ['/write?to=someone%40example.com&about=7', 'CONTACT_DETAIL'],
  ['/contact/+44 20 7946 0123', 'CONTACT_DETAIL'],
  ['/pumps/40w@230v.html', undefined],
  ['/pumps/40w@230v.html?size=2', undefined],
  ['/1/1/1/1/pump', undefined],
  ['/tools/log-out-splitter', undefined],
  ['/item.php?file=a.pdf', undefined],
])('the rule against %s is %s', (path, expected) => {
  expect(ruleAgainst(new URL(path, base))).toBe(expected);
});

test.each([
  ['/pumps/', '/pumps/page/2/'],
  ['/pumps?sort=price', '/pumps?page=3&sort=price'],
  ['/pumps?c=4', '/pumps?c=4&p=2'],
])('%s and %s are one list', (...paths) => {
  const [first, later] = paths.map((path) => listKeyOf(pageKeyOf(new URL(path, base).href)));
  expect(later).toBe(first);
});

test('a session id is dropped, and an id of the same name is kept', () => {
  expect(webUrl(`/a?sid=${'0f'.repeat(16)}&id=2`, base)).toBe(`${base}a?id=2`);
  expect(webUrl('/a?sid=15', base)).toBe(`${base}a?sid=15`);
});

test('the spellings of an address have one key', () => {
  const spellings = ['http://www.shop.example/a/?y=2&x=1', 'https://shop.example/a/index.html?x=1&y=2&PHPSESSID=3#top'];
  expect(spellings.map((url) => pageKeyOf(webUrl(url)))).toEqual(['shop.example/a?x=1&y=2', 'shop.example/a?x=1&y=2']);
});
