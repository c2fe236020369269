import { type Term, tokenOf } from '../documents.js';
import { scratchIntegers, withRoom } from './arrays.js';
import { Postings, WEIGHT_BITS } from './postings.js';
import { bitAt, RowSet } from './row-set.js';

/** A key that one row in so many has is worth an array with a place for every row. */
const DENSE_FROM = 32;

/** A term in a column. `value` numbers what all its spellings share. */
export interface Spelling extends Term {
  value: number;
}

/**
 * The terms of one key. All that one row has of them make a cell, and rows with the same terms share one.
 * So a key with many values in a row is counted as quickly as one with a single value.
 */
export class Column {
  readonly savedAs = 'Column';
  /** Cell 0 is the empty one. */
  readonly cells: Spelling[][] = [[]];
  /** By value. */
  readonly tokens: string[] = [];
  readonly cellsOfValue: number[][] = [];
  hasNumbers = false;
  private readonly values = new Map<string, number>();
  private readonly cellNumbers = new Map<string, number>();
  private readonly postings = new Postings();
  private uses = 0;
  /** Each row's cell. It is made when first read, so that keys which nobody asks about cost nothing. */
  #dense: Int32Array | undefined;

  add(row: number, terms: Term[]): void {
    let identity = '';
    for (const { text, number = '', upTo = '', unit = '' } of terms) {
      identity += `${number} ${upTo} ${unit} ${text.length} ${text}`;
    }
    const cell = this.cellNumbers.get(identity) ?? this.#addCell(identity, terms);
    this.postings.add(cell, row);
    this.uses += 1;
    if (!this.#dense) return;
    this.#dense = withRoom(this.#dense, row + 1);
    this.#dense[row] = cell;
  }

  valuesOf(tokens: string[]): number[] {
    return tokens.flatMap((token) => this.values.get(token) ?? []);
  }

  rowsWith(values: number[], rowCount: number): RowSet {
    return this.rowsIn(new Set(values.flatMap((value) => this.cellsOfValue[value]!)), rowCount);
  }

  rowsIn(cells: Iterable<number>, rowCount: number): RowSet {
    const rows = RowSet.empty(rowCount);
    for (const cell of cells) this.postings.addTo(rows, cell);
    return rows;
  }

  /** Each row's cell. */
  byRow(rowCount: number): Int32Array {
    if (!this.#isDense(rowCount)) return this.#spreadInto(scratchIntegers(rowCount).fill(0));
    this.#dense = withRoom(this.#dense ?? this.#spreadInto(new Int32Array(rowCount)), rowCount);
    return this.#dense;
  }

  /** How many of these entities have each cell. */
  countEntities(set: RowSet, rowCount: number): Int32Array {
    const counts = scratchIntegers(this.cells.length).fill(0);
    if (this.#isDense(rowCount)) {
      const [cells, { rows }] = [this.byRow(rowCount), set];
      for (let at = 0; at < rows.length; at += 1) counts[cells[rows[at]!]!]! += 1;
      return counts;
    }
    for (let cell = 1; cell < counts.length; cell += 1) {
      const entries = this.postings.entriesOf(cell);
      for (let at = 0; at < entries.length; at += 1) counts[cell]! += bitAt(set.words, entries[at]! >>> WEIGHT_BITS);
    }
    return counts;
  }

  /** How many entities have each cell in one of these offers. */
  countOwners({ rows }: RowSet, owners: Int32Array, rowCount: number): Int32Array {
    const cells = this.byRow(rowCount);
    const counts = scratchIntegers(this.cells.length).fill(0);
    const lastOwners = scratchIntegers(this.cells.length).fill(-1);
    for (let at = 0; at < rows.length; at += 1) {
      const cell = cells[rows[at]!]!;
      const owner = owners[rows[at]!]!;
      if (lastOwners[cell] !== owner) counts[cell]! += 1;
      lastOwners[cell] = owner;
    }
    return counts;
  }

  #isDense(rowCount: number): boolean {
    return this.uses * DENSE_FROM >= rowCount;
  }

  #spreadInto(byRow: Int32Array): Int32Array {
    for (let cell = 1; cell < this.cells.length; cell += 1) {
      for (const entry of this.postings.entriesOf(cell)) byRow[entry >>> WEIGHT_BITS] = cell;
    }
    return byRow;
  }

  #addCell(identity: string, terms: Term[]): number {
    const cell = this.cells.length;
    const spellings = terms.map(({ text, number, upTo, unit }): Spelling => {
      const token = tokenOf(text);
      const value = this.values.get(token) ?? this.tokens.push(token) - 1;
      this.values.set(token, value);
      const cells = this.cellsOfValue[value];
      if (!cells) this.cellsOfValue[value] = [cell];
      else if (cells.at(-1) !== cell) cells.push(cell);
      this.hasNumbers ||= number !== undefined;
      return { text, number, upTo, unit, value };
    });
    this.cells.push(spellings);
    this.cellNumbers.set(identity, cell);
    return cell;
  }
}
