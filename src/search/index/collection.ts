import { type Document, OFFER_KEYS, type Terms, tokenOf } from '../documents.js';
import { withRoom } from './arrays.js';
import { Column } from './column.js';
import { EntityStore } from './entity-store.js';
import { Prices } from './prices.js';
import { RowSet, setBit, wordsFor } from './row-set.js';
import { TextIndex } from './text-index.js';

/** A collection is worth rebuilding once this share of what it holds is removed. */
const MOST_WASTE = 0.25;
const LEADING_CHARACTERS = 6;

/** A number that orders texts as far as their first characters do. */
export function leadOf(text: string): number {
  let [lead, character] = [0, 0];
  for (let at = 0; at < LEADING_CHARACTERS; at += 1) {
    // Characters beyond one byte look alike, so those after them must not decide.
    if (character < 0xff) character = Math.min(text.charCodeAt(at) || 0, 0xff);
    lead = lead * 0x100 + character;
  }
  return lead;
}

/**
 * The entities of one type, in columns. Each offer is a row, and an entity's last row also stands for the entity.
 * Rows are only ever added: a changed entity gets new ones, and its old ones stop being live.
 */
export class Collection {
  readonly savedAs = 'Collection';
  readonly entities = new EntityStore();
  readonly text = new TextIndex();
  readonly prices = new Prices();
  readonly rowsById = new Map<string, number>();
  rowCount = 0;
  // These are by row.
  readonly ids: string[] = [];
  readonly sortNames: string[] = [];
  nameLeads = new Float64Array();
  firstSeen = new Float64Array();
  owners = new Int32Array();
  private readonly columns = new Map<string, Column>();
  private liveWords = new Int32Array();
  private extraWords = new Int32Array();
  private removals = 0;

  get live(): RowSet {
    return new RowSet(this.liveWords.subarray(0, wordsFor(this.rowCount)));
  }

  /** The rows that are offers only. */
  get extra(): RowSet {
    return new RowSet(this.extraWords.subarray(0, wordsFor(this.rowCount)));
  }

  get isWasteful(): boolean {
    return this.removals > MOST_WASTE * (this.removals + this.rowsById.size);
  }

  column(key: string): Column {
    return this.columns.get(key) ?? new Column();
  }

  /** How many entities have each cell of a key. For a key of offers, `set` holds offers. */
  countCells(key: string, set: RowSet): Int32Array {
    const column = this.column(key);
    return OFFER_KEYS.has(key)
      ? column.countOwners(set, this.owners, this.rowCount)
      : column.countEntities(set, this.rowCount);
  }

  add({ entity, terms, offers }: Document): void {
    const first = this.rowCount;
    const row = first + offers.length - 1;
    this.#growTo(row + 1);
    for (const [index, offer] of offers.entries()) {
      const amount = offer.get('price')?.[0]?.number;
      if (amount !== undefined) this.prices.add(first + index, amount);
      this.#addTerms(first + index, offer);
      if (first + index < row) setBit(this.extraWords, first + index);
    }
    this.owners.fill(row, first, row + 1);
    this.#addTerms(row, terms);
    this.text.add(row, entity);
    this.entities.set(row, entity);
    this.ids[row] = entity.id;
    this.sortNames[row] = tokenOf(entity.name);
    this.nameLeads[row] = leadOf(this.sortNames[row]);
    this.firstSeen[row] = entity.firstSeen;
    this.rowsById.set(entity.id, row);
    setBit(this.liveWords, row);
  }

  remove(id: string): void {
    const row = this.rowsById.get(id);
    if (row === undefined) return;
    this.rowsById.delete(id);
    this.liveWords[row >>> 5]! &= ~(1 << row);
    this.ids[row] = this.sortNames[row] = '';
    this.removals += 1;
  }

  #addTerms(row: number, terms: Terms): void {
    for (const [key, ofKey] of terms) {
      const column = this.column(key);
      this.columns.set(key, column);
      column.add(row, ofKey);
    }
  }

  #growTo(rowCount: number): void {
    for (; this.rowCount < rowCount; this.rowCount += 1) this.ids[this.rowCount] = this.sortNames[this.rowCount] = '';
    this.nameLeads = withRoom(this.nameLeads, rowCount);
    this.firstSeen = withRoom(this.firstSeen, rowCount);
    this.owners = withRoom(this.owners, rowCount);
    this.liveWords = withRoom(this.liveWords, wordsFor(rowCount));
    this.extraWords = withRoom(this.extraWords, wordsFor(rowCount));
  }
}
