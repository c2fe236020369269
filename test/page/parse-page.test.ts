import { describe, expect, test } from 'vitest';
import { linksOf } from '../../src/page/links.js';
import { parsePage } from '../../src/page/parse-page.js';
import { selectorOf, textOf } from '../../src/page/tree.js';

const url = 'https://shop.example/pumps/p1';
const parse = (html) => parsePage({ html, url });
const find = (page, tag) => page.elements.find((element) => element.tag === tag);

describe('text', () => {
  test('parts blocks with line breaks and keeps inline text together', () => {
    const page = parse(
      '<title> A  pump </title><h1>Big\n <b>red</b> pump</h1><p>$19<sup>99</sup>&nbsp;each<br>net</p>',
    );
    expect(page.text).toBe('Big red pump\n$1999 each\nnet');
    expect(textOf(page, find(page, 'p'))).toBe('$1999 each net');
    expect(page.title).toBe('A pump');
  });

  test('leaves out scripts, styles and pictures', () => {
    const page = parse('<style>a{}</style><svg><title>Cart</title><path/></svg><script>let a</script><p>Pump</p>');
    expect([page.text, page.title, page.scripts[0]?.source]).toEqual(['Pump', '', 'let a']);
  });

  test('reads a body that an unclosed head swallows', () => {
    expect(parse('<head><link rel=x><div><body><p>Pump').text).toBe('Pump');
  });
});

test.each([
  ['a meta tag', '<meta charset="windows-1252"><p>\xa3\x80', undefined],
  ['the header', '<p>\xa3\x80', 'iso-8859-1'],
  ['a byte order mark', '\xef\xbb\xbf<p>\xc2\xa3\xe2\x82\xac', 'latin1'],
  ['a misspelt header', '<p>\xc2\xa3\xe2\x82\xac', 'utf-88'],
])('decodes bytes with the charset in %s', (_, bytes, charset) => {
  expect(parsePage({ html: Buffer.from(bytes, 'latin1'), url, charset }).text).toBe('£€');
});

test('tells the frame from the content, and hidden from shown', () => {
  const page = parse(`<header><i></i></header><div class="has-sidebar"><article><header><b></b></header></article>
    <div style="display: none"><u></u></div></div><div id="footer"><s></s></div>`);
  expect(['i', 'b', 's'].map((tag) => find(page, tag).region)).toEqual(['header', 'content', 'footer']);
  expect(['b', 'u'].map((tag) => find(page, tag).hidden)).toEqual([false, true]);
});

test('resolves links against the base, and drops those that lead to no page', () => {
  const page = parse(
    '<base href="/en/"><a href="a?utm_source=x&id=1#top"></a><a href="mailto:a@b.example"></a><a href="#">',
  );
  expect(linksOf(page).map((link) => link.url)).toEqual(['https://shop.example/en/a?id=1']);
});

test('gives a selector that allows for the tbody that browsers insert', () => {
  const page = parse('<div id="specs"><table><tr><td>a</td></tr><tr><td><b>b</b></td></tr></table></div>');
  expect(selectorOf(find(page, 'b'))).toBe('#specs > table > tbody > tr:nth-of-type(2) > td > b');
});

test('refuses pages past its limits', () => {
  expect(() => parse('<div>'.repeat(100_000))).toThrow('more than 2048 deep');
  expect(() => parse(' '.repeat(21 * 2 ** 20))).toThrow('larger than 20 MB');
});
