import type { Element } from '../../page/model.js';
import { closest, textLength } from '../../page/tree.js';
import { readLabel } from '../../values/attribute-key.js';

/** How the page joins a label to its value. A `line` has a colon or a bold label; `blocks` are just side by side. */
export type Form = 'table' | 'definition-list' | 'line' | 'blocks';

/** A label and its value, as the page shows them. It may or may not be a specification. */
export interface Pair {
  label: string;
  text: string;
  form: Form;
  element: Element;
  /** What holds it together with the pairs beside it. */
  list: Element;
  /** Its span of `Page.text`. */
  start: number;
  end: number;
  /** In a table, the label's cell, which need not be next to that span. */
  head?: Element;
  /** In a table of several models, the one that it describes. */
  model?: string;
}

/** A labelled value that is believed to describe the page's subject. */
export interface Fact extends Pick<Pair, 'label' | 'text' | 'element' | 'model'> {
  method: string;
  confidence: number;
}

export const LONGEST_LABEL = 60;
export const LONGEST_VALUE = 400;
const LONGEST_ROW = 120;
const MOST_LABEL_WORDS = 8;

const BULLET = /^[\s•·▪■□●○◆►▶➤✓✔✅*+>–—-]+/u;
const SENTENCE_MARK = /[?!_;]|\p{Ll}{5}\.(?: |$)|: /u;
/** Not the colon of `16:9`, `10:30` or `https://`. */
const COLON = /(?<!\d)[:：](?!\/\/)|[:：](?![\d/])/;

export type Split = [label: string, text: string];

export function splitAt(text: string, mark: RegExp): Split | undefined {
  const found = mark.exec(text.slice(0, LONGEST_LABEL + 4));
  return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : undefined;
}

export function splitAtColon(text: string): Split | undefined {
  return splitAt(text, COLON);
}

export function endsWithColon(text: string): boolean {
  return text.endsWith(':') || text.endsWith('：');
}

/** The text without its bullet and colon, if it is shaped like a label. */
export function asLabel(text: string): string | undefined {
  if (text.length > LONGEST_LABEL + 2) return undefined;
  const label = text
    .replace(BULLET, '')
    .replace(/[\s:：]+$/, '')
    .replaceAll('\n', ' ');
  const isShaped = /^(?:\d{0,2}\p{L}|[#%Ø⌀(])/u.test(label) && /\p{L}/u.test(label) && !SENTENCE_MARK.test(label);
  return isShaped && label.split(' ').length <= MOST_LABEL_WORDS ? label : undefined;
}

/** The text on one line, if it says something. */
export function asValue(text: string): string | undefined {
  if (text.length > LONGEST_VALUE) return undefined;
  const value = text
    .replace(/^[\s:：]*(?:[-–—•] )?/, '')
    .replace(/[\s|,;]{1,4}$/, '')
    .replace(/([,;.:])?\n/g, (_, mark = ';') => `${mark} `);
  return /[\p{L}\p{N}✓✔]/u.test(value) && !/^n\/?a$/i.test(value) && !endsWithColon(value) ? value : undefined;
}

/** The element that holds the span together with its neighbours. A row of two or three pairs is part of a longer list. */
export function listAround(element: Element, start: number, end: number): Element {
  const list = closest(element, ({ textStart, textEnd }) => textStart < start - 1 || textEnd > end) ?? element;
  const [first, second] = list.parent?.children ?? [];
  const isRow =
    list.hints !== '' && first?.hints === list.hints && second?.hints === list.hints && textLength(list) < LONGEST_ROW;
  return (isRow && list.parent) || list;
}

export function isKnownLabel(label: string): boolean {
  return readLabel(label).meanings.length > 0;
}

/** `Base width` and `Height (with lid)` */
export function endsWithKnownLabel(label: string): boolean {
  const words = label
    .replace(/\([^()]*\)/g, '')
    .trim()
    .split(' ');
  return words.length <= 3 && (isKnownLabel(words.join(' ')) || isKnownLabel(words.at(-1) ?? ''));
}
