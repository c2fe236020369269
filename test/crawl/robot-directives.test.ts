import { expect, test } from 'vitest';
import { readCrawledPage } from '../../src/crawl/read-page.js';
import { robotDirectives } from '../../src/crawl/robot-directives.js';
import { parsePage } from '../../src/page/parse-page.js';
import { cards, frame } from '../extract/records/pages.js';

const url = 'https://shop.example/kitchen';
const meta = (name, content) => `<meta name="${name}" content="${content}">`;

test.each([
  [meta('ROBOTS', 'NOINDEX,follow'), '', 'all'],
  [meta('robots', 'index') + meta('robots', 'nofollow'), '', 'nofollow'],
  [meta('robots', 'follow') + meta('robots', 'nofollow'), '', ''],
  [meta('robots', 'follow') + meta('sluicebot', 'nofollow'), '', 'nofollow'],
  [meta('robots', 'follow'), 'nofollow', 'nofollow'],
  [meta('robots', 'none'), '', 'all nofollow'],
  [meta('SluiceBot', 'none'), '', 'us nofollow'],
  [meta('otherbot', 'none') + meta('robots', 'max-image-preview: none'), '', ''],
  ['', 'max-snippet: 20, NoFollow', 'nofollow'],
  ['', 'otherbot: noindex, nofollow', ''],
  ['', 'otherbot: nofollow, SluiceBot: noarchive, noindex', 'us'],
])('%s with the header "%s" asks for "%s"', (html, header, expected) => {
  const { noindex, nofollow } = robotDirectives(parsePage({ html, url }), header);
  expect([noindex, nofollow && 'nofollow'].filter(Boolean).join(' ')).toBe(expected);
});

test('a result page that tells us noindex gives its links and no rows', async () => {
  const html = frame(`<ul class="results">${cards()}</ul>`);
  const { listing, links, leads } = await readCrawledPage({ html, url, robotsTag: 'sluicebot: noindex' });
  expect([listing, leads.skipped]).toEqual([undefined, 'NOINDEX /kitchen']);
  expect(links).toContain('https://shop.example/goods/enamel-mug');
});

test('a result page that tells all robots noindex keeps its rows', async () => {
  const html = frame(`<ul class="results">${cards()}</ul>`);
  const { listing } = await readCrawledPage({ html, url, robotsTag: 'noindex' });
  expect(listing.rows.length).toBeGreaterThan(1);
});
