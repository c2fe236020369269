import { shareOf } from '../../collections.js';
import type { Element, Page } from '../../page/model.js';
import { readLabel } from '../../values/attribute-key.js';
import { LABEL_WORDS } from '../../values/label-words.js';
import { unitNamed } from '../../values/units.js';
import { squash } from '../../values/words.js';
import { asLabel, asValue, endsWithColon, isKnownLabel, type Pair } from './pair.js';
import { subjectArea } from './subject-area.js';
import { type Cell, type Cells, type Grid, gridOf, transpose } from './table-grid.js';

const OTHER_COLUMNS = new Set(LABEL_WORDS.otherColumns.map(squash));
const TEST_STANDARD = /^(?:ASTM|DIN|ISO|EN|IEC|BS|UL|TS)[ -]?[A-Z\d]/;
/** Some rows of a unit column are empty, and few labels of any list are known ones. */
const TELLING_SHARE = 0.3;
const MOST_TABLES = 200;

function shareOfCells(cells: Cells, test: (cell: Cell) => boolean): number {
  return shareOf(cells, (cell) => cell && test(cell));
}

function isHeading(cell: Cell | undefined): boolean {
  return cell?.element.tag === 'th';
}

function namesAttribute({ text }: Cell): boolean {
  const label = asLabel(text);
  return label !== undefined && (endsWithColon(text) || isKnownLabel(label) || readLabel(label).unit !== undefined);
}

/** How much the cells read like labels: words without digits do, and the names of attributes do more. */
function labelLikeness(cells: Cells): number {
  return (
    2 * shareOfCells(cells, namesAttribute) +
    shareOfCells(cells, ({ text }) => asLabel(text) !== undefined && !/\d/.test(text))
  );
}

/** `Label | value | label | value` */
function takesTurns(columns: Grid): boolean {
  const isLabelColumn = (column: Cells): boolean =>
    shareOfCells(column, (cell) => isHeading(cell) || namesAttribute(cell)) > TELLING_SHARE &&
    shareOfCells(column, ({ text }) => text !== '' && !asLabel(text)) < TELLING_SHARE;
  return columns.length > 2 && columns.every((column, x) => isLabelColumn(column) === (x % 2 === 0));
}

/** The grid's columns, once it is turned so that the labels run down its side. */
function columnsOf(rows: Grid): Grid {
  const columns = transpose(rows);
  const [[topRow = [], secondRow], [firstColumn = []]] = [rows, columns];
  if (!secondRow || takesTurns(columns) || (topRow.length === 2 && shareOfCells(topRow, namesAttribute) < 1))
    return columns;
  return takesTurns(rows) || labelLikeness(topRow.slice(1)) > labelLikeness(firstColumn.slice(1)) ? rows : columns;
}

/** A first column of cells that span rows names groups of labels. A row outside any group has its label there. */
function withoutGroups(columns: Grid): Grid {
  const [groups = [], labels = [], values, ...others] = columns;
  if (!values || !groups.some((cell, y) => cell && cell === groups[y + 1])) return columns;
  return [labels.map((cell, y) => (cell === values[y] ? groups[y] : cell)), values, ...others];
}

function unitIn(cell: Cell): string {
  return cell.text.replace(/^[[(]|[\])]$/g, '');
}

function holdsUnits(column: Cells): boolean {
  return shareOfCells(column, (cell) => unitNamed(unitIn(cell)) !== undefined) > TELLING_SHARE;
}

function holdsValues(column: Cells): boolean {
  const isOther =
    OTHER_COLUMNS.has(squash(column[0]?.text ?? '')) ||
    shareOfCells(column, ({ text }) => TEST_STANDARD.test(text)) > 0.5;
  return !isOther && !holdsUnits(column);
}

function pairsDown(table: Element, labels: Cells, values: Cells, units: Cells = []): Pair[] {
  return labels.flatMap((head, y): Pair[] => {
    const [cell, unit] = [values[y], units[y]];
    const [label, value] = [head && asLabel(head.text), cell && asValue(cell.text)];
    if (!head || !cell || cell === head || !label || !value) return [];
    const hasUnit = unit && unit !== cell && unit !== head && /\d$/.test(value) && /[\p{L}%°]/u.test(unit.text);
    const { element } = cell;
    const text = hasUnit ? `${value} ${unitIn(unit)}` : value;
    return [
      {
        label,
        text,
        form: 'table',
        element,
        head: head.element,
        list: table,
        start: element.textStart,
        end: element.textEnd,
      },
    ];
  });
}

function pairsOfTable(page: Page, table: Element): Pair[] {
  const columns = columnsOf(gridOf(page, table));
  if (takesTurns(columns))
    return columns.flatMap((labels, x) => (x % 2 ? [] : pairsDown(table, labels, columns[x + 1] ?? [])));

  const [labels = [], ...rest] = withoutGroups(columns);
  const isWide = rest.length > 1;
  const units = isWide ? rest.find(holdsUnits) : undefined;
  const models = isWide ? rest.filter(holdsValues) : rest;
  return models.flatMap(([top, ...below]) => {
    const isTitle =
      models.length > 1 || (isHeading(top) && !isHeading(below[0])) || (isWide && !/\d/.test(top?.text ?? ''));
    const pairs = pairsDown(table, labels, [isTitle ? undefined : top, ...below], units);
    return models.length > 1 ? pairs.map((pair) => ({ ...pair, model: asValue(top?.text ?? '') ?? '' })) : pairs;
  });
}

/** Tables with their labels down the side or along the top, of one model or of several side by side. */
export function tablePairs(page: Page): Pair[] {
  const tables = [...subjectArea(page).elements].filter(({ tag }) => tag === 'table').slice(0, MOST_TABLES);
  return tables.flatMap((table) => pairsOfTable(page, table));
}
