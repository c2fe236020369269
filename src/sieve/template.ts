import type { Content } from './features/content.js';
import { hashOf } from './hash.js';

const SIGNATURE_LENGTH = 6;
const MINIMA_PER_PART = 2;

/**
 * A MinHash of the kinds of element in the content. The more alike two pages are built, the more places of their
 * signatures agree; how often an element repeats makes no difference.
 */
export function templateOf({ elements }: Content): number[] {
  const shapes = new Set<number>();
  for (const { tag, parent, attributes } of elements) {
    // Later classes and digits tend to name the page itself: `product post-17 category-pumps`.
    const firstClass = /^[^\s\d]*/.exec(attributes.class ?? '')?.[0] ?? '';
    shapes.add(hashOf(firstClass, hashOf(tag, hashOf(parent?.tag ?? ''))));
  }
  const minima = Array.from({ length: SIGNATURE_LENGTH * MINIMA_PER_PART }, (_, place) => {
    const multiplier = hashOf(`permutation ${place}`) | 1;
    let least = Number.POSITIVE_INFINITY;
    for (const shape of shapes) least = Math.min(least, Math.imul(shape ^ (shape >>> 15), multiplier) >>> 0);
    return least;
  });
  return Array.from({ length: SIGNATURE_LENGTH }, (_, part) =>
    hashOf(minima.slice(part * MINIMA_PER_PART, (part + 1) * MINIMA_PER_PART).join()),
  );
}
