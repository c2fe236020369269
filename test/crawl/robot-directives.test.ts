import { expect, test } from 'vitest';
import { readCrawledPage } from '../../src/crawl/read-page.js';
import { robotDirectives } from '../../src/crawl/robot-directives.js';
import { parsePage } from '../../src/page/parse-page.js';
import { cards, frame, GOODS, slug } from '../extract/records/pages.js';

const url = 'https://shop.example/kitchen';
const meta = (name, content) => `<meta name="${name}" content="${content}">`;

test.each([
  [meta('ROBOTS', 'NOINDEX,follow'), '', 'noindex'],
  [meta('robots', 'index') + meta('robots', 'nofollow'), '', 'nofollow'],
  [meta('sluicebot', 'none'), '', 'noindex nofollow'],
  [meta('otherbot', 'none') + meta('robots', 'max-image-preview: none'), '', ''],
  ['', 'max-snippet: 20, NoIndex', 'noindex'],
  ['', 'otherbot: noindex, nofollow', ''],
  ['', 'otherbot: noindex, SluiceBot: nofollow', 'nofollow'],
])('%s with the header "%s" asks for "%s"', (html, header, expected) => {
  const directives = robotDirectives(parsePage({ html, url }), header);
  expect(
    Object.keys(directives)
      .filter((name) => directives[name])
      .join(' '),
  ).toBe(expected);
});

test('a noindex result page keeps the rows that stand for other pages', async () => {
  const read = (rows) =>
    readCrawledPage({ html: frame(`<p>7 products</p><ul>${rows}</ul>`), url, robotsTag: 'noindex' });
  expect((await read(cards())).listing.rows).toHaveLength(GOODS.length);
  const row = ([name, price]) => `<li class="item"><img src="/${slug(name)}.jpg"><h3>${name}</h3><p>£${price}</p></li>`;
  const unlinked = await read(GOODS.map(row).join(''));
  expect([unlinked.listing.rows, unlinked.leads.skipped]).toEqual([[], 'NOINDEX /kitchen']);
});
