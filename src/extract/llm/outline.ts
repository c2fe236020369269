// A page as a model gets it, shrunk until it fits.
import { closest } from '../../page/tree.js';
import type { ProductArea } from '../product/area/product-area.js';

interface Block {
  tag: string;
  /** A row of a table has several. */
  cells: string[];
}

/** The product's own area, without scripts, styles, comments, links, attributes and unknown tags. */
export interface Outline {
  title: string;
  blocks: Block[];
  /** The block from which to start when the page must be cut. */
  start: number;
}

const KNOWN_TAG = /^(?:h[1-6]|p|li|dt|dd|td|th|div)$/;
const LINES_ABOVE_NAME = 10;
/** Far more than any context takes. */
const MAX_LINES = 20_000;
const MAX_TITLE_CHARS = 200;
/** Under the 4 of English prose, since codes, numbers and other languages take more tokens. */
const BYTES_PER_TOKEN = 3;

export const tokensIn = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

export function outlineOf(area: ProductArea): Outline {
  const blocks: Block[] = [];
  let [start, lastRow]: [number, unknown] = [0, undefined];
  for (const line of area.lines.slice(0, MAX_LINES)) {
    const box = closest(line.element, ({ tag }) => KNOWN_TAG.test(tag));
    const row = box?.tag === 'td' || box?.tag === 'th' ? box.parent : undefined;
    if (line.clickable && !row && !box?.tag.startsWith('h')) continue;
    if (area.linesBelowName(line.start) < -LINES_ABOVE_NAME) start = blocks.length;
    if (row && row === lastRow) blocks.at(-1)?.cells.push(line.text);
    else blocks.push({ tag: row ? 'tr' : (box?.tag ?? 'div'), cells: [line.text] });
    lastRow = row;
  }
  return { title: area.page.title.slice(0, MAX_TITLE_CHARS), blocks, start };
}

function asHtml({ tag, cells }: Block): string {
  const texts = cells.map((cell) => cell.replaceAll('<', '&lt;'));
  return `<${tag}>${texts.map((text) => (tag === 'tr' ? `<td>${text}</td>` : text)).join('')}</${tag}>`;
}

function asMarkdown({ tag, cells }: Block): string {
  if (tag === 'tr') return `| ${cells.join(' | ')} |`;
  const mark = tag === 'li' ? '- ' : tag.startsWith('h') ? `${'#'.repeat(Number(tag[1]))} ` : '';
  return mark + cells.join(' ');
}

/** As HTML; if that is too long, as Markdown; and last, cut. */
export function shrink({ title, blocks, start }: Outline, maxTokens: number): string {
  const html = [{ tag: 'title', cells: [title] }, ...blocks].map(asHtml).join('\n');
  if (tokensIn(html) <= maxTokens) return html;
  const markdownFrom = (first: number): string =>
    [`Title: ${title}`, ...blocks.slice(first).map(asMarkdown)].join('\n');
  const markdown = markdownFrom(0);
  if (tokensIn(markdown) <= maxTokens) return markdown;
  const head = Buffer.from(markdownFrom(start)).subarray(0, maxTokens * BYTES_PER_TOKEN);
  // Streaming holds back a character that the cut has split.
  return new TextDecoder().decode(head, { stream: true });
}
