import { hashOf } from '../hash.js';
import type { Content } from './features/content.js';

const SIGNATURE_LENGTH = 8;
/** With more orders to a place, pages must be more alike to agree in it. */
const ORDERS_PER_PLACE = 3;
/** Multiplying by an odd number shuffles the 32-bit numbers: each of these puts the shapes in an order of its own. */
const ORDERS = Array.from({ length: SIGNATURE_LENGTH }, (_, place) =>
  Array.from({ length: ORDERS_PER_PLACE }, (_, order) => hashOf(`${place} ${order} order`) | 1),
);
/** Later classes and digits tend to name the page itself: `product post-17 category-pumps`. */
const END_OF_FIRST_CLASS = /[\s\d]|$/;

function firstInOrder(shapes: Int32Array, multiplier: number): number {
  let first = Number.POSITIVE_INFINITY;
  for (const shape of shapes) first = Math.min(first, Math.imul(shape ^ (shape >>> 15), multiplier));
  return first;
}

/**
 * A MinHash of the kinds of element in the content. The more alike two pages are built, the more places of their
 * signatures agree; how often an element repeats makes no difference.
 */
export function templateOf({ elements }: Content): number[] {
  const distinct = new Set<number>();
  for (const { tag, parent, attributes } of elements) {
    const classes = attributes.class;
    const firstClass = classes ? classes.slice(0, classes.search(END_OF_FIRST_CLASS)) : '';
    distinct.add(hashOf(firstClass, hashOf(tag, hashOf(parent?.tag ?? ''))) | 0);
  }
  const shapes = Int32Array.from(distinct);
  return ORDERS.map((orders) => hashOf(orders.map((multiplier) => firstInOrder(shapes, multiplier)).join()));
}
