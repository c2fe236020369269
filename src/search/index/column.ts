import { type Term, tokenOf } from '../documents.js';
import { withRoom } from './arrays.js';
import { alone, Postings, type Sweep, WEIGHT_BITS } from './postings.js';
import { bitAt, firstRowIn } from './bits.js';
import type { RowSet } from './row-set.js';
import type { Rows } from './rows.js';
import { scratchIntegers } from './scratch.js';

/** A key that one row in so many has is worth an array with a place for every row. */
const DENSE_FROM = 32;

type CellsByRow = Uint8Array | Uint16Array | Int32Array;

/** The narrower the array, the more of it stays in the processor's cache. */
const arrayTypeFor = (cellCount: number): (new (length: number) => CellsByRow) =>
  cellCount <= 2 ** 8 ? Uint8Array : cellCount <= 2 ** 16 ? Uint16Array : Int32Array;

function countInList(counts: Int32Array, cells: CellsByRow, rows: Int32Array): void {
  for (let at = 0; at < rows.length; at += 1) counts[cells[rows[at]!]!]! += 1;
}

function countInBitmap(counts: Int32Array, cells: CellsByRow, words: Int32Array): void {
  for (let at = 0; at < words.length; at += 1) {
    for (let word = words[at]!; word !== 0; word &= (word - 1) | 0) counts[cells[firstRowIn(word, at)]!]! += 1;
  }
}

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
  /** The same as pairs of a value and a cell, one after another, which are quicker to read in full. */
  private readonly pairs: number[] = [];
  hasNumbers = false;
  private readonly values = new Map<string, number>();
  private readonly cellNumbers = new Map<string, number>();
  private readonly postings = new Postings();
  /** Each row's cell. It is made when first read, so that keys which nobody asks about cost nothing. */
  #dense: CellsByRow | undefined;

  add(row: number, terms: Term[]): void {
    let identity = '';
    for (const { text, number = '', upTo = '', unit = '' } of terms) {
      identity += `${number} ${upTo} ${unit} ${text.length} ${text}`;
    }
    const cell = this.cellNumbers.get(identity) ?? this.#addCell(identity, terms);
    this.postings.add(cell, row);
    if (!(this.#dense instanceof arrayTypeFor(this.cells.length))) this.#dense = undefined;
    if (!this.#dense) return;
    this.#dense = withRoom(this.#dense, row + 1);
    this.#dense[row] = cell;
  }

  valuesOf(tokens: string[]): number[] {
    return tokens.flatMap((token) => this.values.get(token) ?? []);
  }

  rowsWith(values: number[], rowCount: number): RowSet {
    // Negative names keep values apart from cells.
    const unions = [...new Set(values)].map((value) => ({ name: ~value, lists: this.cellsOfValue[value]! }));
    return this.postings.rowsIn(unions, rowCount);
  }

  rowsIn(cells: number[], rowCount: number): RowSet {
    return this.postings.rowsIn(cells.map(alone), rowCount);
  }

  /** Each row's cell. */
  byRow(rowCount: number): CellsByRow {
    if (!this.#isDense(rowCount)) return this.#spreadInto(scratchIntegers(rowCount).fill(0));
    this.#dense ??= this.#spreadInto(new (arrayTypeFor(this.cells.length))(rowCount));
    return (this.#dense = withRoom(this.#dense, rowCount));
  }

  /** How many of these entities have each cell. */
  countEntities(set: RowSet, rowCount: number): Int32Array {
    const counts = scratchIntegers(this.cells.length).fill(0);
    if (this.#isDense(rowCount)) {
      if (set.isDense) countInBitmap(counts, this.byRow(rowCount), set.words);
      else countInList(counts, this.byRow(rowCount), set.rows);
      return counts;
    }
    for (let cell = 1; cell < counts.length; cell += 1) {
      const entries = this.postings.entriesOf(cell);
      for (let at = 0; at < entries.length; at += 1) counts[cell]! += bitAt(set.words, entries[at]! >>> WEIGHT_BITS);
    }
    return counts;
  }

  /** How many entities have each cell in one of these offers. */
  countOwners(rows: Int32Array, all: Rows): Int32Array {
    const cells = this.byRow(all.count);
    const counts = scratchIntegers(this.cells.length).fill(0);
    const lastOwners = scratchIntegers(this.cells.length).fill(-1);
    for (let at = 0; at < rows.length; at += 1) {
      const cell = cells[rows[at]!]!;
      const owner = all.ownerOf(rows[at]!);
      if (lastOwners[cell] !== owner) counts[cell]! += 1;
      lastOwners[cell] = owner;
    }
    return counts;
  }

  /** From the counts of cells to those of values. */
  countValues(cellCounts: Int32Array): Int32Array {
    const [{ pairs }, counts] = [this, scratchIntegers(this.tokens.length).fill(0)];
    for (let at = 0; at < pairs.length; at += 2) counts[pairs[at]!]! += cellCounts[pairs[at + 1]!]!;
    return counts;
  }

  *sweep(dead: Int32Array): Sweep {
    yield* this.postings.sweep(dead);
    this.#dense = undefined;
  }

  #isDense(rowCount: number): boolean {
    return this.postings.size * DENSE_FROM >= rowCount;
  }

  #spreadInto(byRow: CellsByRow): CellsByRow {
    for (let cell = 1; cell < this.cells.length; cell += 1) {
      const entries = this.postings.entriesOf(cell);
      for (let at = 0; at < entries.length; at += 1) byRow[entries[at]! >>> WEIGHT_BITS] = cell;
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
      if (cells?.at(-1) !== cell) {
        this.pairs.push(value, cell);
        if (cells) cells.push(cell);
        else this.cellsOfValue[value] = [cell];
      }
      this.hasNumbers ||= number !== undefined;
      return { text, number, upTo, unit, value };
    });
    this.cells.push(spellings);
    this.cellNumbers.set(identity, cell);
    return cell;
  }
}
