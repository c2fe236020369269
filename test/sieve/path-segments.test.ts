import { describe, expect, test } from 'vitest';
import { builtInAnswer, readPath, userAnswer } from '../../src/sieve/path-segments.js';
import { rankUrls } from '../../src/sieve/rank-urls.js';
import { ORIGIN } from './sites.js';

describe('the built-in lists', () => {
  test.each([
    ['/products/x200', 'product'],
    ['/de/Produkte/pumpen/x200.html', 'product'],
    ['/%C3%BCr%C3%BCnler/pompa', 'product'],
    ['/产品/水泵', 'product'],
    ['/каталог/насос', 'product'],
    ['/product.php?id=7', 'product'],
    ['/index.php?route=product/product&product_id=7', 'product'],
    ['/?produkt=pumpe', 'product'],
    ['/produkt-pumpe.html', 'product'],
    ['/collections/pumps/products/x200', 'product'],
    ['/about/products/x200', 'product'],
    ['/products/hydraulic-press', 'product'],
    ['/products/contactor', 'product'],
    ['/products/100%', 'product'],
    ['/products/', undefined],
    ['/products/page/2/', undefined],
    ['/products?page=2', undefined],
    ['/product-category/pumps', undefined],
    ['/x200.html', undefined],
    ['/constructor/__proto__', undefined],
    ['/blog/our-new-pump', 'cleared'],
    ['/pl/aktualnosci/', 'cleared'],
    ['/press', 'cleared'],
    ['/products/x200/downloads', 'cleared'],
  ])('%s is %s', (path, answer) => {
    expect(builtInAnswer(readPath(ORIGIN + path))).toBe(answer);
  });
});

describe("a user's lists", () => {
  const segments = { product: ['Käse', 'blog'], cleared: ['archive-2019'] };

  test.each([
    ['/k%C3%A4se/brie', 'product'],
    ['/kase/brie.html', 'product'],
    ['/blog/brie', 'product'],
    ['/kase/', undefined],
    ['/kase/archive-2019/brie', 'cleared'],
    ['/archive-2019/kase/brie', 'product'],
    ['/archive-2019', 'cleared'],
    ['/archive-2020/brie', undefined],
  ])('%s is %s', (path, answer) => {
    expect(userAnswer(ORIGIN + path, segments)).toBe(answer);
  });
});

describe('rankUrls', () => {
  const rank = (paths: string[], segments?) =>
    rankUrls(
      paths.map((path) => ORIGIN + path),
      segments,
    );

  test('puts products first, then the way to them, and cleared pages last but still in line', async () => {
    const ranks = await rank([
      '/produkte/pumpe-x200',
      '/produkte',
      '/how-we-think-about-the-future-of-work',
      '/blog/hello',
    ]);
    expect(ranks).toEqual(ranks.toSorted((a, b) => b - a));
    expect(Math.min(...ranks)).toBeGreaterThan(0);
    expect(Math.max(...ranks)).toBeLessThanOrEqual(1);
  });

  test("follows a user's segments", async () => {
    const ranks = await rank(['/blog/a', '/other/a', '/products/a'], { product: ['blog'], cleared: ['products'] });
    expect(ranks).toEqual(ranks.toSorted((a, b) => b - a));
  });

  test('ignores the host', async () => {
    const [one, other] = await rankUrls(['https://shop.products.example/a/b', 'https://blog.example/a/b']);
    expect(one).toBe(other);
  });

  test('takes an empty batch', async () => {
    expect(await rankUrls([])).toEqual([]);
  });
});
