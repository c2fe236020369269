import type { Element, Page } from '../../page/model.js';
import { textLength } from '../../page/tree.js';
import {
  asLabel,
  asValue,
  endsWithColon,
  isKnownLabel,
  listAround,
  LONGEST_LABEL,
  LONGEST_VALUE,
  type Pair,
  splitAtColon,
} from './pair.js';
import { subjectArea } from './subject-area.js';

/** A child element, or the bare text between two of them. */
interface Block {
  element?: Element;
  start: number;
  end: number;
}

const BOLD_TAGS = new Set(['b', 'strong', 'dt', 'h2', 'h3', 'h4', 'h5', 'h6']);
const LABEL_HINT = /label|(?:attr|spec|prop|param)[\w-]{0,20}(?:name|title|key)/;
/** Tables have their own reader, and links and headings are never a list of pairs. */
const NO_PAIRS = new Set(['table', 'thead', 'tbody', 'tr', 'a', 'h1', 'h2', 'h3']);
const MOST_WRAPPERS = 5;

function blocksOf({ text }: Page, parent: Element): Block[] {
  const blocks: Block[] = [];
  const add = (from: number, end: number, element?: Element): void => {
    const start = text[from] === ' ' || text[from] === '\n' ? from + 1 : from;
    if (end > start && !(end === start + 1 && text[start] === ':')) blocks.push({ element, start, end });
  };
  let at = parent.textStart;
  for (const child of parent.children) {
    add(at, child.textStart);
    add(child.textStart, child.textEnd, child);
    at = child.textEnd;
  }
  add(at, parent.textEnd);
  return blocks;
}

/** Tests the element, and the wrappers inside it that hold all of its text. */
function isWholly(outer: Element | undefined, test: (wrapper: Element) => boolean): boolean {
  let element = outer;
  for (let depth = 0; element && depth < MOST_WRAPPERS; depth++) {
    if (test(element)) return true;
    const least = textLength(element) - 2;
    element = element.children.find((child) => textLength(child) >= least);
  }
  return false;
}

function shortText(page: Page, { start, end }: Block): string {
  return end - start <= LONGEST_LABEL ? page.text.slice(start, end) : '';
}

function hasColon(page: Page, { end }: Block): boolean {
  return endsWithColon(page.text.charAt(end - 1)) || endsWithColon(page.text.charAt(end));
}

/** Labels take turns with their values, or else their colon, type or class name gives them away. */
function findLabels(page: Page, blocks: Block[]): boolean[] {
  const isKnown = blocks.map((block) => blocks.length > 2 && isKnownLabel(shortText(page, block)));
  const firstTurn = Math.max(isKnown.indexOf(true), 0) % 2;
  const takesTurns =
    blocks.length === 2 ||
    isKnown.filter((known, i) => known && i % 2 === firstTurn).length > Math.max(1, blocks.length / 4);
  return blocks.map((block, i) => {
    if (takesTurns) return i % 2 === firstTurn;
    if (!block.element || block.element.tag === 'dd' || block.end - block.start > LONGEST_LABEL) return false;
    const opensLine = i === 0 || page.text[block.start - 1] === '\n';
    return (
      hasColon(page, block) ||
      isWholly(block.element, ({ tag, hints }) => (opensLine && BOLD_TAGS.has(tag)) || LABEL_HINT.test(hints))
    );
  });
}

function pairOf(page: Page, parent: Element, head: Block, last: Block): Pair | undefined {
  const [start, end] = [head.start, last.end];
  const label = end - head.end <= LONGEST_VALUE ? asLabel(shortText(page, head)) : undefined;
  if (!label || isWholly(head.element, ({ tag }) => tag === 'a')) return undefined;
  const shown = page.text.slice(head.end, end);
  const isTerm = head.element?.tag === 'dt';
  const isInline = !shown.startsWith('\n');
  // A heading over lines that are pairs themselves.
  if (!isTerm && !isInline && asLabel(splitAtColon(shown.trimStart())?.[0] ?? '')) return undefined;
  // The label goes on beyond its bold part.
  if (isInline && /^ ?\([^()]*\) ?:/.test(shown)) return undefined;
  // Bold words in a sentence.
  const isInSentence = /^ ?[\p{Ll},.]/u.test(shown) || (start > parent.textStart + 1 && page.text[start - 1] !== '\n');
  if (isInline && !(head.element && last.element) && !hasColon(page, head) && isInSentence) return undefined;

  const text = asValue(shown);
  const isLine = hasColon(page, head) || isWholly(head.element, ({ tag }) => tag === 'b' || tag === 'strong');
  const form = isTerm ? 'definition-list' : isLine ? 'line' : 'blocks';
  return text
    ? { label, text, form, element: last.element ?? parent, list: listAround(parent, start, end), start, end }
    : undefined;
}

/** Definition lists, and their likes built of other elements: a label's element, then its value. */
export function blockPairs(page: Page): Pair[] {
  const { elements, withControls } = subjectArea(page);
  const isReadable = ({ element }: Block): boolean => !element || (elements.has(element) && !withControls.has(element));
  const pairs: Pair[] = [];
  for (const parent of elements) {
    const blocks = parent.children.length === 0 || NO_PAIRS.has(parent.tag) ? [] : blocksOf(page, parent);
    if (blocks.length < 2) continue;
    const isLabel = findLabels(page, blocks);
    const goesOn = (i: number): boolean => {
      const [block, next] = [blocks[i], blocks[i + 1]];
      return (
        next !== undefined &&
        !isLabel[i + 1] &&
        (page.text[next.start - 1] !== '\n' || (block?.element?.tag === 'dd' && next.element?.tag === 'dd'))
      );
    };
    blocks.forEach((head, i) => {
      if (!isLabel[i] || isLabel[i + 1] !== false) return;
      let last = i + 1;
      while (goesOn(last)) last += 1;
      const pair = blocks.slice(i, last + 1).every(isReadable) && pairOf(page, parent, head, blocks[last] ?? head);
      if (pair) pairs.push(pair);
    });
  }
  return pairs;
}
