import type { Parameters } from './types.js';

/** Where it asks for these, InstantSearch escapes the text itself, and then turns them into tags. */
const PLACEHOLDER = /__\/?ais-highlight__/g;
const OWN_PLACEHOLDER = '__ais-highlight__';

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
/** An invisible joiner keeps crawled text from passing for a placeholder. */
const disarm = (text: string): string => text.replace(PLACEHOLDER, (found) => found.replace('-', '-\u2060'));

/** The text with its spans marked, escaped exactly once on its way to the page. The spans are in order. */
export function highlighted(text: string, spans: { start: number; end: number }[], params: Parameters): string {
  const { highlightPreTag: open = '<mark>', highlightPostTag: close = '</mark>' } = params;
  const safe = open === OWN_PLACEHOLDER ? disarm : escapeHtml;
  const marked = spans.map(
    ({ start, end }, at) => safe(text.slice(spans[at - 1]?.end, start)) + open + safe(text.slice(start, end)) + close,
  );
  return marked.join('') + safe(text.slice(spans.at(-1)?.end));
}
