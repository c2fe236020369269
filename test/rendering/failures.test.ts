import { describe, expect, test } from 'vitest';
import { serve } from '../support/site.js';
import { cards, framed, hasBrowser, kettles, pricedByScript, shell, useFetchers, withButton } from './support.js';

describe.runIf(hasBrowser)('in the browser', () => {
  const fetcherOf = useFetchers();

  // One test, so that the waits overlap.
  test('a page that hangs or crashes costs only itself, and one that waits for the pace is not taken for such', async () => {
    const scripts = Array.from({ length: 40 }, (_, index) => `<script src="/${index}.js"></script>`);
    const slow = await serve({ '/robots.txt': 404, '/': shell(`alert('Hello'); draw()`, scripts.join('')), '*': ';' });
    const bad = await serve({
      '/a/hang': shell('for (;;);'),
      '/b/crash': shell('const held = []; for (;;) held.push(new Array(2 ** 24).fill(0.5))'),
    });
    const [fetchSlow, fetchBad] = [fetcherOf(slow, { gapMillis: 500 }), fetcherOf(bad)];
    const pages = await Promise.all([fetchBad('/a/hang'), fetchBad('/b/crash'), fetchSlow()]);
    expect(pages.map(({ codes }) => codes)).toEqual([['NOT_RENDERED'], ['NOT_RENDERED'], []]);
    expect((await fetchSlow()).names).toEqual(kettles(6));

    const times = slow.requests.filter(({ path }) => path.endsWith('.js')).map(({ at }) => at);
    expect(times).toHaveLength(40);
    expect(times.at(-1) - times[0]).toBeGreaterThan(35 * 500);
  });

  test('a wall that a script draws is reported as one', async () => {
    const site = await serve({ '/': shell(`app.innerHTML = '<h1>Page not found</h1>'`) });
    await expect(fetcherOf(site)()).rejects.toMatchObject({ code: 'SOFT_NOT_FOUND' });
  });

  test('a list whose data fails is reported, and teaches nothing', async () => {
    const site = await serve({ '/': framed('<ul id="results"></ul>', `fetch('/data')`), '/data': 500 });
    expect(await fetcherOf(site)()).toMatchObject({ codes: ['NOT_RENDERED'], scriptTemplate: undefined });
  });
});

describe('with no browser', () => {
  const fetcherOf = useFetchers({ SLUICE_BROWSER: '/no/such/browser' });

  test.each([
    ['a shell is reported', shell('draw()'), [], ['NOT_RENDERED']],
    ['a missing price is reported', pricedByScript('Steel Kettle', '/price'), [], ['NOT_RENDERED']],
    ['a list with "load more" is partial', withButton(), kettles(8), ['PARTIAL_LIST']],
    ['a plain list is whole', framed(`<ul>${cards(0, 8)}</ul>`), kettles(8), []],
  ])('%s', async (_, html, names, codes) => {
    expect(await fetcherOf(await serve({ '/': html }))()).toMatchObject({ names, codes });
  });
});
