import { type Document, type Terms, tokenOf } from '../documents.js';
import { withRoom } from './arrays.js';
import { Column } from './column.js';
import { EntityStore } from './entity-store.js';
import type { Sweep } from './postings.js';
import { Prices } from './prices.js';
import { Rows } from './rows.js';
import { TextIndex } from './text-index.js';

/** A sweep starts once so large a share of the entities has been removed or changed. */
const MOST_WASTE = 0.1;
/** Each removal pays for so much of a sweep, in entries read, so that no search waits for the whole of one. */
const WORK_PER_REMOVAL = 5000;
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
 * The entities of one type, in columns. A changed entity gets other rows. Its old ones stay in the postings,
 * where no search sees them, until a sweep takes them out and frees them.
 */
export class Collection {
  readonly savedAs = 'Collection';
  readonly rows = new Rows();
  readonly entities = new EntityStore();
  readonly text = new TextIndex();
  readonly prices = new Prices();
  readonly rowsById = new Map<string, number>();
  // These four are by row.
  readonly ids: string[] = [];
  readonly sortNames: string[] = [];
  nameLeads = new Float64Array();
  firstSeen = new Float64Array();
  private readonly columns = new Map<string, Column>();
  private removals = 0;
  #sweeping: { steps: Sweep; credit: number } | undefined;

  column(key: string): Column {
    return this.columns.get(key) ?? new Column();
  }

  add({ entity, terms, offers }: Document): void {
    const first = this.rows.take(offers.length);
    const row = first + offers.length - 1;
    for (const [index, offer] of offers.entries()) {
      const amount = offer.get('price')?.[0]?.number;
      if (amount !== undefined) this.prices.add(first + index, amount);
      this.#addTerms(first + index, offer);
      this.ids[first + index] = this.sortNames[first + index] = '';
    }
    this.#addTerms(row, terms);
    this.text.add(row, entity);
    this.entities.set(row, entity);
    this.rowsById.set(entity.id, row);
    this.ids[row] = entity.id;
    this.sortNames[row] = tokenOf(entity.name);
    this.nameLeads = withRoom(this.nameLeads, row + 1);
    this.nameLeads[row] = leadOf(this.sortNames[row]);
    this.firstSeen = withRoom(this.firstSeen, row + 1);
    this.firstSeen[row] = entity.firstSeen;
  }

  remove(id: string): void {
    const row = this.rowsById.get(id);
    if (row === undefined) return;
    this.rowsById.delete(id);
    this.rows.remove(row);
    this.ids[row] = this.sortNames[row] = '';
    this.removals += 1;
    if (this.removals > MOST_WASTE * this.rowsById.size) this.#sweeping ??= { steps: this.#sweep(), credit: 0 };
    if (this.#sweeping) this.#sweeping.credit += WORK_PER_REMOVAL;
    while (this.#sweeping && this.#sweeping.credit > 0) {
      const step = this.#sweeping.steps.next();
      if (step.done) this.#sweeping = undefined;
      else this.#sweeping.credit -= step.value;
    }
  }

  *#sweep(): Sweep {
    const [dead, { removals }] = [this.rows.findDead(), this];
    for (const part of [this.entities, this.text, this.prices, ...this.columns.values()]) yield* part.sweep(dead);
    this.rows.free(dead);
    this.removals -= removals;
  }

  #addTerms(row: number, terms: Terms): void {
    for (const [key, ofKey] of terms) {
      if (!this.columns.has(key)) this.columns.set(key, new Column());
      this.column(key).add(row, ofKey);
    }
  }
}
