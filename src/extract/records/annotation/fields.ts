import { countIn } from '../../../collections.js';
import { hashOf } from '../../../hash.js';
import type { Element, Page, TextNode } from '../../../page/model.js';
import { nodeIndexAt, spanIndexAt } from '../../../values/text-position.js';
import { isUnseen } from '../../product/area/zones.js';
import { lookOf } from '../areas/shapes.js';
import { elementsOf, type Run } from '../run.js';

/** A piece of a record's text, as a span of `Page.text`. */
export interface Field {
  text: string;
  start: number;
  end: number;
  /** The innermost element that holds all of it. */
  element: Element;
  /** The elements that hold it and nothing else, innermost first. */
  wrappers: Element[];
  /** Its tag path from the record's root, and its number among the fields there. Like records have like slots. */
  slot: number;
  /** Hidden, though its record is not. */
  isUnseen: boolean;
}

export interface RecordText {
  run: Run;
  /** One for each text node. */
  cells: Field[];
  /** The cells, and each short element that holds several. */
  fields: Field[];
}

const MAX_CELLS = 400;
const MAX_RECORD_CHARS = 8000;
const MAX_CELL_CHARS = 1500;
const MAX_FIELD_CHARS = 200;
/** Only these start in the middle of a word. Others that touch are kept apart by a style sheet. */
const WITHIN_WORDS = new Set(['sup', 'sub', 'mark', 'em', 'wbr']);

/** The text of adjacent cells, and where in it each starts. */
export function joinCells(cells: Field[]): { text: string; offsets: number[] } {
  let text = '';
  const offsets = cells.map((cell, i) => {
    const before = cells[i - 1];
    const isOneWord = before?.end === cell.start && [before, cell].some(({ element }) => WITHIN_WORDS.has(element.tag));
    if (before && !isOneWord && !/^[,.:;)]/.test(cell.text)) text += ' ';
    text += cell.text;
    return text.length - cell.text.length;
  });
  return { text, offsets };
}

export function isWithin(inner: Field, outer: Field): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function cellAt({ cells }: RecordText, position: number): Field | undefined {
  return cells[spanIndexAt(cells, position)];
}

export function readFields(page: Page, run: Run): RecordText {
  const elements = elementsOf(page, run);
  const paths: number[] = [];
  for (const element of elements) {
    const outer = paths[(element.parent?.index ?? 0) - run.index];
    // A record's own class says `odd` or `featured`, which changes nothing inside it.
    paths.push(
      outer === undefined
        ? hashOf(`${element.tag}${element.index - run.anchor.index < 0}${element === run.anchor}`)
        : lookOf(element, outer),
    );
  }
  const seen = new Map<number, number>();
  const isRecordUnseen = isUnseen(page, run.anchor);

  function fieldOf(text: string, { start, end }: Omit<TextNode, 'parent'>, element: Element, kind: string): Field {
    const path = hashOf(kind, paths[element.index - run.index]);
    countIn(seen, path);
    const wrappers: Element[] = [];
    for (let at: Element | undefined = element; at && at.index >= run.index; at = at.parent) {
      if (at.textStart < start - 1 || at.textEnd > end) break;
      wrappers.push(at);
    }
    const slot = hashOf(String(seen.get(path)), path);
    return { text, start, end, element, wrappers, slot, isUnseen: !isRecordUnseen && isUnseen(page, element) };
  }

  const first = nodeIndexAt(page, run.textStart);
  const cells = page.texts
    .slice(
      first,
      Math.min(
        nodeIndexAt(page, run.textEnd),
        nodeIndexAt(page, run.textStart + MAX_RECORD_CHARS) + 1,
        first + MAX_CELLS,
      ),
    )
    .filter(({ parent }) => parent.tag !== 'option')
    .map((node) =>
      fieldOf(page.text.slice(node.start, Math.min(node.end, node.start + MAX_CELL_CHARS)), node, node.parent, 'cell'),
    );

  const groups = elements.flatMap((element) => {
    const { textStart, textEnd, children } = element;
    if (children.length === 0 || textEnd - textStart > MAX_FIELD_CHARS) return [];
    const inside = cells.slice(spanIndexAt(cells, textStart), spanIndexAt(cells, textEnd));
    const [start, end] = [inside[0]?.start ?? 0, inside.at(-1)?.end ?? 0];
    const isInnermost = !children.some((child) => child.textStart <= start && child.textEnd >= end);
    const shown = inside.filter((cell) => !cell.isUnseen || inside.every((other) => other.isUnseen));
    return inside.length > 1 && isInnermost ? [fieldOf(joinCells(shown).text, { start, end }, element, 'group')] : [];
  });
  return { run, cells, fields: [...cells, ...groups] };
}
