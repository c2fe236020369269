// What tells the meaning of a value that does not show it: a label beside it, its column's header, an icon or a class.
import type { Element, Page } from '../../../page/model.js';
import { closest, contains, textLength, textOf } from '../../../page/tree.js';
import type { Field, RecordText } from './fields.js';

const CLUE_ATTRIBUTES = [
  'title',
  'alt',
  'aria-label',
  'itemprop',
  'icon',
  'data-testid',
  'data-cy',
  'data-label',
  'data-icon',
  'data-original-title',
  'name',
];
const MAX_ICON_ELEMENTS = 6;
const MAX_WRAPPED_ELEMENTS = 12;

const commonHolder = (a: Field, b: Field): Element | undefined => closest(a.element, (at) => contains(at, b.element));

/** The cell that a label names. Some pages put the value first: `3 beds`, `95 m²` over `living area`. */
export function valueBeside({ cells }: RecordText, at: number): Field | undefined {
  const [before, label, after] = [cells[at - 1], cells[at] as Field, cells[at + 1]];
  if (after?.text === ':') return cells[at + 2];
  if (label.text.endsWith(':') || !before) return after;
  const [earlier, later] = [commonHolder(label, before), after && commonHolder(label, after)];
  if (!later || !earlier || earlier.depth !== later.depth)
    return (earlier?.depth ?? 0) > (later?.depth ?? 0) ? before : after;
  const opener = cells.find(({ start }) => start >= later.textStart);
  return /^\d/.test(opener?.text ?? '') ? before : after;
}

/** The text of the header over a cell of a table's row. */
export function columnHeader(page: Page, { wrappers }: Field): string | undefined {
  const cell = wrappers.find(({ tag }) => tag === 'td');
  const row = cell?.parent;
  if (!cell || !row || row.children.length > MAX_WRAPPED_ELEMENTS * 2) return undefined;
  const table = closest(row, ({ tag }) => tag === 'table');
  const top = table?.children.find(({ tag }) => tag !== 'caption' && tag !== 'colgroup');
  const head = top?.tag === 'tr' ? top : top?.children[0];
  const header =
    head !== row && head?.children.length === row.children.length && head.children[row.children.indexOf(cell)];
  return header ? textOf(page, header) : undefined;
}

function cluesOn({ hints, attributes }: Element): string {
  const fileName = attributes.src?.startsWith('data:') ? '' : attributes.src?.split('/').at(-1);
  const written = [attributes.class ?? hints, fileName, ...CLUE_ATTRIBUTES.map((name) => attributes[name])];
  return written
    .filter(Boolean)
    .join(' ')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
}

/** Where icons and numbers take turns under one parent, the icons stand either all before their numbers or all after. */
function iconBeside(page: Page, { element, wrappers, start, end }: Field): Element | undefined {
  const holder = wrappers.at(-1)?.parent ?? element;
  if (holder.children.length > MAX_WRAPPED_ELEMENTS * 2) return undefined;
  const icons = holder.children.filter((child) => textLength(child) === 0 && child.tag !== 'br');
  const digitsAt = (offset: (icon: Element) => [number, number]): number =>
    icons.filter((icon) => /\d/.test(page.text.slice(...offset(icon)))).length;
  const iconsLead =
    digitsAt(({ textStart }) => [textStart, Math.min(textStart + 2, holder.textEnd)]) >=
    digitsAt(({ textStart }) => [Math.max(textStart - 1, holder.textStart), textStart]);
  return iconsLead
    ? icons.findLast(({ textStart }) => textStart <= start && textStart >= start - 1)
    : icons.find(({ textStart }) => textStart === end);
}

/** What the author called a field and the icon that goes with it. */
export function cluesAbout(page: Page, field: Field): string {
  const box = field.wrappers.findLast(({ index, endIndex }) => endIndex - index <= MAX_WRAPPED_ELEMENTS);
  const own = box ? page.elements.slice(box.index, box.endIndex) : [];
  const hasOwnIcon = own.some((element) => textLength(element) === 0);
  const icon = hasOwnIcon ? undefined : iconBeside(page, field);
  const beside = icon ? page.elements.slice(icon.index, Math.min(icon.endIndex, icon.index + MAX_ICON_ELEMENTS)) : [];
  const isAbout = (element: Element): boolean => textLength(element) === 0 || field.wrappers.includes(element);
  return [...own.filter(isAbout), ...beside].map(cluesOn).join(' ');
}
