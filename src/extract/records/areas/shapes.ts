import { hashOf } from '../../../hash.js';
import type { Element, Page } from '../../../page/model.js';
import { perPage } from '../../../page/per-page.js';

const WORDS = 8;
const BITS = WORDS * 32;
/** Later classes and digits tend to name the record itself: `product post-17 category-pumps`. */
const FIRST_CLASS = /[^\s\d]+/;

/** What kind of element it is: its tag and first class, hashed. */
export function lookOf({ tag, attributes }: Element, seed?: number): number {
  return hashOf(attributes.class ? (FIRST_CLASS.exec(attributes.class)?.[0] ?? '') : '', hashOf(tag, seed));
}

/** For each element, a bit set of the kinds of element inside it. */
const shapesOf: (page: Page) => Int32Array = perPage(({ elements }) => {
  const shapes = new Int32Array(elements.length * WORDS);
  for (let index = elements.length - 1; index > 0; index -= 1) {
    const element = elements[index] as Element;
    const parent = element.parent as Element;
    const [from, to] = [index * WORDS, parent.index * WORDS];
    for (let word = 0; word < WORDS; word += 1) (shapes[to + word] as number) |= shapes[from + word] as number;
    const bit = (lookOf(element, parent.tag.length) >>> 8) % BITS;
    (shapes[to + (bit >> 5)] as number) |= 1 << (bit & 31);
  }
  return shapes;
});

function countBits(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count += 1;
  return count;
}

/** From 0 to 1: the share of the kinds of element inside either that both hold. */
export function shapeLikeness(page: Page, a: Element, b: Element): number {
  const shapes = shapesOf(page);
  let [both, either] = [0, 0];
  for (let word = 0; word < WORDS; word += 1) {
    const [x = 0, y = 0] = [shapes[a.index * WORDS + word], shapes[b.index * WORDS + word]];
    both += countBits(x & y);
    either += countBits(x | y);
  }
  return either === 0 ? 1 : both / either;
}

const LEAST_LIKENESS = { ofOneLook: 0.25, otherwise: 0.55 };

/** The tiles of a grid are drawn in boxes of one size, whatever their markup. */
function areOneSize({ layout: a }: Element, { layout: b }: Element): boolean {
  return !!a && !!b && a.width * a.height > 0 && a.width === b.width && a.height === b.height;
}

/** Whether two elements could come from one template. */
export function areAlike(page: Page, a: Element, b: Element): boolean {
  if (a.tag !== b.tag) return false;
  const isOneLook = (a.attributes.class !== undefined && lookOf(a) === lookOf(b)) || areOneSize(a, b);
  return shapeLikeness(page, a, b) >= (isOneLook ? LEAST_LIKENESS.ofOneLook : LEAST_LIKENESS.otherwise);
}
