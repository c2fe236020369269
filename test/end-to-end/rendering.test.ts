import { describe, expect, inject, test } from 'vitest';
import { answer, batches, cards, framed, kettles, pricedByScript, withButton } from '../rendering/support.js';
import { plainPage, serve } from '../support/site.js';
import { useSluice } from '../support/sluice.js';

const sluice = useSluice();
const codes = ({ problems }) => problems.map(({ code }) => code).filter((code) => code !== 'NOT_FOUND');
const prices = async () => (await sluice.products('price { amount }')).map(({ price }) => price?.amount);
const linked = (pages) => ({ '/': plainPage(Object.keys(pages)), ...pages });
const drawnList = (id) =>
  framed(
    `<ul id="${id}"></ul>`,
    `fetch('/data').then((reply) => reply.text()).then((html) => (${id}.innerHTML = html))`,
  );

describe.runIf(inject('hasBrowser'))('a crawl', () => {
  test('reads a price that a script draws, reads it again, and keeps it while its source fails', async () => {
    const pages = ['a', 'b'].map((id) => [`/products/${id}`, pricedByScript(`Kettle ${id}${id}7`, '/price')]);
    const site = await serve({ ...linked(Object.fromEntries(pages)), '/price': answer('£20.00') });
    expect((await sluice.crawl(site.url)).stats.pagesRendered).toBe(2);
    expect(await prices()).toEqual([20, 20]);

    site.routes['/price'] = answer('£18.00');
    await sluice.crawl(site.url);
    expect(await prices()).toEqual([18, 18]);

    site.routes['/price'] = 403;
    expect(codes(await sluice.crawl(site.url))).toContain('NOT_RENDERED');
    expect(await prices()).toEqual([18, 18]);
  });

  test('tries a template twice, and remembers that the browser gained nothing', async () => {
    const pages = (text) =>
      Object.fromEntries(
        [1, 2, 3, 4, 5].map((n) => [`/range/${n}`, framed(`<p>${text}</p><ul id="results"></ul>`, `fetch('/ran')`)]),
      );
    const site = await serve(linked(pages('Soon')));
    const trials = () => site.paths().filter((path) => path === '/ran').length;
    expect((await sluice.crawl(site.url)).stats.pagesRendered).toBe(0);
    expect(trials()).toBe(2);

    Object.assign(site.routes, pages('Very soon'));
    await sluice.crawl(site.url);
    expect(trials()).toBe(2);
  });

  test('goes back to the pages that it passed over, once their template gains', async () => {
    const paths = Array.from({ length: 16 }, (_, index) => `/range/${index}`);
    const site = await serve(linked(Object.fromEntries(paths.map((path) => [path, drawnList('grid')]))));
    let asked = 0;
    site.routes['/data'] = (request, response) => answer(++asked > 2 ? cards(0, 6) : '')(request, response);
    await sluice.crawl(site.url);
    expect(asked).toBe(16);
    expect(await sluice.names()).toEqual(kettles(6));
  });

  test('finds the rows of a list that was empty the last time', async () => {
    const site = await serve({ '/': drawnList('results'), '/data': answer('') });
    await sluice.crawl(site.url);
    site.routes['/data'] = answer(cards(0, 6));
    await sluice.crawl(site.url);
    expect(await sluice.names()).toEqual(kettles(6));
  });

  test('takes no partial list for evidence that its rows are gone', async () => {
    const site = await serve({ '/': withButton(), '*': batches(10) });
    await sluice.crawl(site.url);
    expect(await sluice.names()).toEqual(kettles(10));

    site.routes['/more?from=8'] = 500;
    expect(codes(await sluice.crawl(site.url))).toEqual(['PARTIAL_LIST']);
    expect(await sluice.names()).toEqual(kettles(10));

    site.routes['/more?from=8'] = answer('');
    expect(codes(await sluice.crawl(site.url))).toEqual([]);
    expect(await sluice.names()).toEqual(kettles(8));
  });
});
