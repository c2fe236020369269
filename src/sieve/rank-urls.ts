import { hasProductSegment } from './path-segments.js';
import type { ExtraSegments } from './types.js';

/** How early each address should be fetched, from 0 (last) to 1 (first). None is ruled out. */
export async function rankUrls(urls: string[], _segments?: ExtraSegments): Promise<number[]> {
  return urls.map((url) => Number(hasProductSegment(url)));
}
