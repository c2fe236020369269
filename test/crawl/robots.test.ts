import { expect, test } from 'vitest';
import { readRobots } from '../../src/crawl/robots.js';

const origin = 'https://shop.example';
const read = (text) => readRobots(Buffer.from(text), origin);

test.each([
  ['Disallow: /a\nAllow: /a/b', '/a/b/c', true],
  ['Allow: /a\nDisallow: /a/b', '/a/b/c', false],
  ['Disallow: /a\nAllow: /a', '/a', true],
  ['Disallow: /A', '/a', true],
  ['Disallow:', '/a', true],
  ['  DISALLOW : /a # why', '/a', false],
  ['Disallow: /*.php$', '/a.php', false],
  ['Disallow: /*.php$', '/a.php?b', true],
  ['Disallow: /*?', '/a?b', false],
  ['Disallow: /größe', '/gr%c3%b6%c3%9fe', false],
  ['Disallow: /gr%c3%b6', '/größe', false],
  ['Disallow: /%62%61%7A', '/baz', false],
  ['Disallow: /~baz', '/%7Eb%61z', false],
  ['Disallow: /a%2Fb', '/a/b', true],
  ['Disallow: /*filter[', '/a?filter[size]=9', false],
  ['Disallow: /*filter[', '/a?filter%5Bsize%5D=9', false],
  ["Disallow: /*=men's", "/a?for=men's", false],
  ['Disallow: /a-%2A', '/a-*', false],
  ['Disallow: /a-%2A', '/a-b', true],
  ['Disallow: /a-%24', '/a-$', false],
  ['Disallow: /a$b', '/a$b', false],
])('%j allows %s: %s', (rules, path, expected) => {
  expect(read(`User-agent: *\n${rules}`).allows(origin + path)).toBe(expected);
});

test.each([
  ['User-agent: *\nDisallow: /\nUser-agent: sluicebot/2\nDisallow: /a', ['/b']],
  ['User-agent: *\nDisallow: /\nUser-agent: SluiceBot\nDisallow:', ['/a', '/b']],
  ['User-agent: SluiceBot\nDisallow: /a\nUser-agent: Other\nAllow: /\nUser-agent: SluiceBot\nDisallow: /b', []],
  ['User-agent: SluiceBot\n\nSitemap: /map\nHost: x\nUser-agent: Other\nDisallow: /a', ['/b']],
  ['Disallow: /a\nUser-agent: Sluice\nDisallow: /b', ['/a', '/b']],
  ['\ufeffUser-agent: *\rDisallow: /a\r', ['/b']],
  [Buffer.from('\ufeffUser-agent: *\r\nDisallow: /a\r\n', 'utf16le'), ['/b']],
])('the groups of %j allow %j', (text, expected) => {
  expect(['/a', '/b'].filter((path) => read(text).allows(origin + path))).toEqual(expected);
});

test('reads 512 KiB, and no rule by half', () => {
  const start = 'User-agent: *\n#'.padEnd(512 * 1024 - '\nDisallow: /a\nDisallow: /'.length, '#');
  const robots = read(`${start}\nDisallow: /a\nDisallow: /b\nDisallow: /c`);
  expect(['/a', '/b', '/c'].filter((path) => robots.allows(origin + path))).toEqual(['/b', '/c']);
});

test('gives the delay and the sitemaps', () => {
  expect(read('User-agent: *\nCrawl-delay: 1.5\nsitemap: /a.xml\nSitemap: ftp://x/b\nSitemap:')).toMatchObject({
    delayMillis: 1500,
    sitemaps: [`${origin}/a.xml`],
  });
});
