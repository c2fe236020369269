import { expect, test } from 'vitest';
import { readCrawledPage } from '../../src/crawl/read-page.js';
import { productPage } from '../support/site.js';
import { cards, framed, pricedByScript, shell, withButton } from './support.js';

const wordy = (content, script = '') => framed(`<p>${'We like kettles a lot. '.repeat(40)}</p>${content}`, script);
const LIST = `<ul>${cards(0, 8)}</ul>`;

test.each([
  ['a shell', shell(''), 'shell'],
  ['an empty list', wordy('<div class="product-grid"></div>'), 'gap'],
  [
    'a list with only a spinner',
    wordy('<div id="results"><img src="/spinner.gif"> Loading, please wait…</div>'),
    'gap',
  ],
  ['an empty price', pricedByScript('Steel Kettle', '/price'), 'gap'],
  ['"load more"', withButton(), 'more'],
  ['a total that is not shown', framed(`<p>90 products</p>${LIST}`), 'more'],
  ['a list with no end in sight', framed(`${LIST}<script src="/shop.js"></script>`), 'hint'],
  ['a skeleton', wordy('<div class="skeleton"></div>'), 'hint'],
  ['a plea for scripts', wordy('<div><noscript>Please turn JavaScript on.</noscript></div>'), 'hint'],
  [
    'a box that a fetching script names',
    wordy('<div id="x7"></div>', `fetch('/a').then((html) => x7.append(html))`),
    'hint',
  ],
  ['a script that loads on scrolling', wordy('', `addEventListener('scroll', () => fetch('/a'))`), 'hint'],
  ['a list whose scripts load nothing', framed(LIST), undefined],
  ['a list with page links', framed(`${LIST}<a href="?page=2">Load more</a>`), undefined],
  ['a list that shows its total', framed(`<p>8 products</p>${LIST}`), undefined],
  [
    'a product with its price',
    `${productPage('Steel Kettle')}<div id="app"></div><script src="/a.js"></script>`,
    undefined,
  ],
  ['widgets', wordy('<div id="map"></div><div class="related-products"></div><div id="x7"></div>'), undefined],
  ['a page without scripts', '<h1>Kettles</h1><div id="results"></div>', undefined],
])('%s', async (_, html, kind) => {
  expect((await readCrawledPage({ html, url: 'https://shop.example/kettles' })).scriptSign?.kind).toBe(kind);
});
