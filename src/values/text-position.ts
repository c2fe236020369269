import type { Page } from '../page/model.js';

/** The index of the first of the ordered spans that ends after the position; their number where none does. */
export function spanIndexAt(spans: readonly { end: number }[], position: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.end ?? 0) > position) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function nodeIndexAt(page: Page, position: number): number {
  return spanIndexAt(page.texts, position);
}
