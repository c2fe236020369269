import { describe, expect, test } from 'vitest';
import { serve } from '../support/site.js';
import { batches, cards, framed, hasBrowser, kettles, LOAD_BATCH, shell, useFetchers, withButton } from './support.js';

const fetcherOf = useFetchers();
const read = async (html, total = 20) => fetcherOf(await serve({ '/': html, '*': batches(total) }))();
const FIRST = `<ul id="list">${cards(0, 8)}</ul>`;

describe.runIf(hasBrowser)('a list is read to its end', () => {
  test.each([
    ['behind "load more"', withButton()],
    ['behind a German button', withButton('Weitere Produkte anzeigen')],
    [
      'as it is scrolled',
      framed(
        FIRST,
        `${LOAD_BATCH} let busy; onscroll = async () => {
          if (busy || scrollY + innerHeight < document.body.scrollHeight - 50) return;
          busy = true; busy = !(await load()) }`,
      ),
    ],
    [
      'as its end comes into view, a while later',
      framed(
        `${FIRST}<div id="end"></div>`,
        `${LOAD_BATCH} new IntersectionObserver(([seen]) => seen.isIntersecting && setTimeout(load, 300)).observe(end)`,
      ),
    ],
    [
      'where "Next" replaces its rows',
      framed(
        `${FIRST}<button id="go">Next</button>`,
        `let from = 0; go.onclick = () => { from += 8; list.innerHTML = cards(from, Math.min(8, 20 - from)); go.disabled = from > 8 }`,
      ),
    ],
    [
      'where only the rows in view exist',
      framed(
        '<div id="box" style="height: 600px; overflow: auto"><ul id="results" style="height: 3000px; box-sizing: border-box; margin: 0"></ul></div>',
        `(box.onscroll = () => { const first = Math.floor(box.scrollTop / 150);
          results.style.paddingTop = first * 150 + 'px'; results.innerHTML = cards(first, Math.min(5, 20 - first)) })()`,
      ),
    ],
    [
      'where the rows are there, but hidden',
      shell(`draw(20); const rows = [...document.querySelectorAll('li')]; rows.slice(8).forEach((row) => (row.hidden = true));
        app.insertAdjacentHTML('beforeend', '<a href="#" id="go">Show more</a>');
        go.onclick = () => rows.forEach((row) => (row.hidden = false))`),
    ],
  ])('%s', async (_, html) => {
    expect(await read(html)).toMatchObject({ names: kettles(20), codes: [], isRendered: true });
  });

  test('with no press on the buttons of its rows or filters, and no form submitted', async () => {
    const site = await serve({
      '/': framed(
        `<button onclick="fetch('/pressed')">Show more</button>
         <form onsubmit="fetch('/pressed')"><input name="email">${FIRST}<button id="go">Load more</button></form>`,
        `${LOAD_BATCH} go.onclick = load;
         list.lastChild.insertAdjacentHTML('beforeend', '<button type="button" onclick="fetch(\\'/pressed\\')">View more</button>')`,
      ),
      '*': batches(12),
    });
    expect((await fetcherOf(site)()).names).toEqual(kettles(12));
    expect(site.paths().join()).not.toMatch(/pressed|email/);
  });
});

describe.runIf(hasBrowser)('a list is partial', () => {
  test('at the limit', async () => {
    const page = await read(
      framed(
        `${FIRST}<button id="go">Load more</button>`,
        `go.onclick = () => list.insertAdjacentHTML('beforeend', cards(list.children.length, 1300))`,
      ),
    );
    expect([page.names.length, page.codes]).toEqual([2608, ['PARTIAL_LIST']]);
  });

  test.each([
    ['where a batch fails', { '/more?from=16': 500 }, 16, 'answered 500'],
    ['where robots.txt forbids its batches', { '/robots.txt': 'User-agent: *\nDisallow: /more' }, 8, 'robots.txt'],
    ['where its button does nothing', { '/': framed(`${FIRST}<button>Load more</button>`) }, 8, 'brought nothing'],
    ['where it says that it has more', { '/': framed(`<p>Showing 1–8 of 90 products</p>${FIRST}`) }, 8, '90 records'],
  ])('%s', async (_, routes, count, cause) => {
    const page = await fetcherOf(await serve({ '/': withButton(), '*': batches(40), ...routes }))();
    expect(page.names).toEqual(kettles(count));
    expect(page.problems).toMatchObject([{ code: 'PARTIAL_LIST', message: expect.stringContaining(cause) }]);
    expect(page.bodyDigest).toBeUndefined();
  });
});
