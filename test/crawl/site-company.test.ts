import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PagesNearHome } from '../../src/crawl/site-company.js';

const NEAR = ['shop.example/', 'shop.example/about', 'shop.example/imprint'];
const FAR = Array.from({ length: 60 }, (_, page) => `shop.example/products/${page + 10}`);

test('the same pages speak for the company in any order of fetching, and each was admitted in its turn', async () => {
  const property = fc.property(fc.shuffledSubarray([...NEAR, ...FAR], { minLength: 63 }), (keys) => {
    const nearHome = new PagesNearHome();
    const admitted = keys.filter((key) => {
      const isAdmitted = nearHome.admits(key);
      nearHome.add(key);
      return isAdmitted;
    });
    expect(nearHome.keys).toEqual([...NEAR, ...FAR.slice(0, 27)]);
    expect(admitted).toEqual(expect.arrayContaining(nearHome.keys));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
