import { OFFER_KEYS } from './documents.js';
import type { Collection } from './index/collection.js';
import type { RowSet } from './index/row-set.js';

/** What passes one filter. */
export interface Condition {
  key: string;
  entities: RowSet;
  /** Only for a key of offers. */
  offers?: RowSet;
}

/** Some entities, with those of their offers that count. */
export class Subset {
  #offers: RowSet | undefined;

  constructor(
    private readonly collection: Collection,
    readonly entities: RowSet,
    private readonly allowedOffers?: RowSet,
  ) {}

  get offers(): RowSet {
    if (!this.#offers) {
      const all = this.entities.toOffers(this.collection.rows.extra);
      this.#offers = this.allowedOffers ? all.and(this.allowedOffers) : all;
    }
    return this.#offers;
  }

  /** The rows that hold a key's terms. */
  rowsFor(key: string): RowSet {
    return OFFER_KEYS.has(key) ? this.offers : this.entities;
  }

  /** How many entities have each cell of the key's column. */
  countCells(key: string): Int32Array {
    return this.collection.countCells(key, this.rowsFor(key));
  }

  where(conditions: Condition[]): Subset {
    if (conditions.length === 0) return this;
    const entities = this.entities.and(...conditions.map((condition) => condition.entities));
    const [first, ...others] = conditions.flatMap(({ offers }) => offers ?? []);
    if (!first || others.length === 0) return new Subset(this.collection, entities, first);
    // One offer must pass all the conditions on offers.
    const offers = first.and(...others);
    return new Subset(this.collection, entities.and(offers.toEntities(this.collection.rows.extra)), offers);
  }
}
