import { OFFER_KEYS } from './documents.js';
import type { Collection } from './index/collection.js';
import { bitAt } from './index/bits.js';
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
  constructor(
    private readonly collection: Collection,
    readonly entities: RowSet,
    private readonly allowedOffers?: RowSet,
  ) {}

  hasOffer(row: number): boolean {
    const { entities, allowedOffers, collection } = this;
    return (
      bitAt(entities.words, collection.rows.ownerOf(row)) === 1 &&
      (!allowedOffers || bitAt(allowedOffers.words, row) === 1)
    );
  }

  /** Its offers, or those of them that are in a set. */
  offersIn(set?: RowSet): Int32Array {
    if (this.entities.isDense) return this.offerSetIn(set).rows;
    const all = this.collection.rows.offersOf(this.entities.rows);
    return this.#limitsWith(set).reduce((offers, limit) => limit.sift(offers), all);
  }

  /** The same as a bitmap. */
  offerSetIn(set?: RowSet): RowSet {
    return this.collection.rows.toOffers(this.entities).and(...this.#limitsWith(set));
  }

  /** How many entities have each cell of the key's column. */
  countCells(key: string): Int32Array {
    const [column, { rows }] = [this.collection.column(key), this.collection];
    return OFFER_KEYS.has(key) && rows.hasExtraOffers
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
    return new Subset(this.collection, entities.and(this.collection.rows.toEntities(offers)), offers);
  }

  #limitsWith(set: RowSet | undefined): RowSet[] {
    return [this.allowedOffers, set].filter((limit) => limit !== undefined);
  }
}
