// Each page stores the links that it skips, as one short text: `FILE /a.pdf` to a line.
import type { SkipCode } from './problem-codes.js';
import { scrubAddress } from './scrub-address.js';

export type SkippedLink = [code: SkipCode, url: string];

export function packSkipped(skipped: SkippedLink[], pageUrl: string): string | undefined {
  const { origin } = new URL(pageUrl);
  const shortened = (url: string): string => (url.startsWith(`${origin}/`) ? url.slice(origin.length) : url);
  return skipped.map(([code, url]) => `${code} ${shortened(scrubAddress(url))}`).join('\n') || undefined;
}

export function unpackSkipped(packed: string | undefined, pageUrl: string): SkippedLink[] {
  if (!packed) return [];
  const { origin } = new URL(pageUrl);
  return packed.split('\n').map((line) => {
    const [code, url] = line.split(' ') as SkippedLink;
    return [code, url.startsWith('/') ? origin + url : url];
  });
}
