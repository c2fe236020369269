import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Depths } from '../../src/crawl/depths.js';

const PAGES = 12;
const urlOf = (page) => `https://shop.example/n${page}`;

test('a depth is the shortest way from the start, whatever the order of fetching', async () => {
  const site = fc.array(fc.array(fc.nat(PAGES - 1), { maxLength: 3 }), { minLength: PAGES, maxLength: PAGES });
  const order = fc.shuffledSubarray([...Array(PAGES).keys()], { minLength: PAGES });
  const property = fc.property(site, order, (links, fetched) => {
    const depths = new Depths();
    depths.reach(urlOf(0), 0);
    for (const page of fetched) depths.link(depths.addressOf(urlOf(page)).place, links[page].map(urlOf));

    const shortest = new Map([[0, 0]]);
    for (const [page, depth] of shortest)
      for (const next of links[page]) if (!shortest.has(next)) shortest.set(next, depth + 1);
    for (const page of fetched) expect(depths.addressOf(urlOf(page)).place.depth).toBe(shortest.get(page) ?? Infinity);
  });
  await fc.assert(property, { seed: 1 });
});
