import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Seen } from '../../src/crawl/seen.js';

test('knows what a Set knows, as its table grows', async () => {
  const texts = fc.array(fc.string({ maxLength: 2 }), { maxLength: 300, size: 'max' });
  const property = fc.property(texts, texts, (added, asked) => {
    const [seen, set] = [new Seen(), new Set()];
    for (const text of added) {
      expect(seen.add(text)).toBe(!set.has(text));
      set.add(text);
    }
    expect(seen.size).toBe(set.size);
    expect(asked.filter((text) => seen.has(text))).toEqual(asked.filter((text) => set.has(text)));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('tells the addresses of a large shop apart', () => {
  const seen = new Seen();
  for (let page = 0; page < 200_000; page += 1) seen.add(`shop.example/products/${page}`);
  expect(seen.size).toBe(200_000);
});
