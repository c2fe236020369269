import type { Element, Page } from '../../page/model.js';
import { linesOf, textLength } from '../../page/tree.js';
import { LONGEST_VALUE } from './pair.js';

export interface Cell {
  element: Element;
  /** Empty for a cell too long to be a label or a value. */
  text: string;
  /** The row after the last that it spans. */
  endRow: number;
}

export type Cells = (Cell | undefined)[];

/** Rows of one length. A cell that spans several places stands in each of them. */
export type Grid = Cells[];

const MOST_ROWS = 200;
const MOST_COLUMNS = 30;

function spanOf(attribute: string | undefined, most: number): number {
  return Math.min(Math.max(Number.parseInt(attribute ?? '', 10) || 1, 1), most);
}

export function transpose(grid: Grid): Grid {
  const width = Math.max(0, ...grid.map(({ length }) => length));
  return Array.from({ length: width }, (_, column) => grid.map((row) => row[column]));
}

/** Rows and columns of titles, spacing or colons say nothing. */
function hasContent(cells: Cells, least: number): boolean {
  return new Set(cells.filter((cell) => cell && cell.text !== '' && cell.text !== ':')).size >= least;
}

export function gridOf(page: Page, table: Element): Grid {
  const rows = table.children
    .flatMap((child) => (child.tag === 'tr' ? [child] : child.children.filter(({ tag }) => tag === 'tr')))
    .filter(({ children }) => children.length > 0)
    .slice(0, MOST_ROWS);
  const grid: Grid = [];
  rows.forEach((row, y) => {
    const cells = grid[y - 1]?.map((above) => (above && above.endRow > y ? above : undefined)) ?? [];
    let x = 0;
    for (const element of row.children.slice(0, MOST_COLUMNS)) {
      const cell = {
        element,
        text: textLength(element) > LONGEST_VALUE ? '' : linesOf(page, element),
        endRow: y + spanOf(element.attributes.rowspan, MOST_ROWS),
      };
      while (cells[x]) x += 1;
      if (x >= MOST_COLUMNS) break;
      for (let span = spanOf(element.attributes.colspan, MOST_COLUMNS - x); span > 0; span--) cells[x++] = cell;
    }
    grid.push(cells);
  });
  const columns = transpose(grid.filter((row) => hasContent(row, 2)));
  return transpose(columns.filter((column) => hasContent(column, 1)));
}
