import { OFFER_KEYS } from './documents.js';
import type { Collection } from './index/collection.js';
import { bitAt, type RowSet } from './index/row-set.js';

/** What passes one filter. */
export interface Condition {
  key: string;
  entities: RowSet;
  /** Only for a key of offers. */
  offers?: RowSet;
}

/** Entities are many from one row in so many. Passes over bitmaps then take less time than a walk of their rows. */
const MANY_FROM = 128;

/** Some entities, with those of their offers that count. */
export class Subset {
  constructor(
    private readonly collection: Collection,
    readonly entities: RowSet,
    private readonly allowedOffers?: RowSet,
  ) {}

  get isLarge(): boolean {
    return this.entities.roughDensity() * MANY_FROM > 1;
  }

  hasOffer(row: number): boolean {
    const { entities, allowedOffers, collection } = this;
    return (
      bitAt(entities.words, collection.rows.ownerOf(row)) === 1 &&
      (!allowedOffers || bitAt(allowedOffers.words, row) === 1)
    );
  }

  /** Its offers, or those of them that are in a set. */
  offersIn(set?: RowSet): Int32Array {
    if (this.isLarge) return this.offerSetIn(set).rows;
    return this.collection.rows.offersOf(this.entities.rows, this.#allowedIn(set));
  }

  /** The same as a bitmap. */
  offerSetIn(set?: RowSet): RowSet {
    const [all, allowed] = [this.entities.toOffers(this.collection.rows.extra), this.#allowedIn(set)];
    return allowed ? all.and(allowed) : all;
  }

  /** How many entities have each cell of the key's column. */
  countCells(key: string): Int32Array {
    const [column, { rows }] = [this.collection.column(key), this.collection];
    return OFFER_KEYS.has(key)
      ? column.countOwners(this.offersIn(), rows)
      : column.countEntities(this.entities, rows.count);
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

  #allowedIn(set: RowSet | undefined): RowSet | undefined {
    return set && this.allowedOffers ? set.and(this.allowedOffers) : (set ?? this.allowedOffers);
  }
}
