import type { Page } from '../page/model.js';
import { structuredItems } from '../page/structured-data.js';
import { hasProductSegment } from './path-segments.js';
import type { ExtraSegments, Verdict } from './types.js';

export async function classifyPage(page: Page, _segments?: ExtraSegments): Promise<Verdict> {
  const byPath = hasProductSegment(page.url);
  const isProduct = byPath || structuredItems(page).filter(({ types }) => types.includes('product')).length === 1;
  return {
    kind: isProduct ? 'product' : 'other',
    stage: byPath ? 'path' : 'html',
    probabilities: { product: Number(isProduct), listing: 0, other: Number(!isProduct) },
  };
}
