import type { Attribute } from '../../resolve/types.js';
import type { Entity } from '../types.js';
import type { Sweep } from './postings.js';
import { Shelf } from './shelf.js';

/** An object without its keys: the number of their list, and the values. */
type Packed = [keyList: number, ...values: unknown[]];

/** Its attributes are read on demand, since few searches ask for them. */
class StoredProduct {
  readonly #numbers: number[];
  readonly #shelf: Shelf<Attribute>;

  constructor(
    readonly offers: object[],
    numbers: number[],
    shelf: Shelf<Attribute>,
  ) {
    this.#numbers = numbers;
    this.#shelf = shelf;
  }

  get attributes(): Attribute[] {
    return this.#numbers.map((number) => this.#shelf.get(number));
  }
}

/** Whole entities by their row, so that a hit needs nothing from the graph. Products share their attributes. */
export class EntityStore {
  readonly savedAs = 'EntityStore';
  private readonly entities = new Shelf<[fields: Packed, offers?: Packed[], attributes?: number[]]>();
  private readonly attributes = new Shelf<Attribute>();
  private readonly attributeNumbers = new Map<string, number>();
  private readonly keyLists: string[][] = [];
  private readonly keyListNumbers = new Map<string, number>();

  set(row: number, entity: Entity): void {
    if (!('offers' in entity)) return this.entities.set(row, [this.#pack(entity)]);
    const { offers, attributes, ...fields } = entity;
    this.entities.set(row, [
      this.#pack(fields),
      offers.map((offer) => this.#pack(offer)),
      attributes.map((attribute) => this.#numberOf(attribute)),
    ]);
  }

  get(row: number): Entity {
    const [fields, offers, numbers] = this.entities.get(row);
    if (!offers || !numbers) return this.#unpack(fields, {}) as Entity;
    const unpacked = offers.map((offer) => this.#unpack(offer, {}));
    return this.#unpack(fields, new StoredProduct(unpacked, numbers, this.attributes)) as Entity;
  }

  sweep(dead: Int32Array): Sweep {
    return this.entities.sweep(dead);
  }

  #pack(object: object): Packed {
    const fields = object as Record<string, unknown>;
    const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
    const name = keys.join();
    if (!this.keyListNumbers.has(name)) this.keyListNumbers.set(name, this.keyLists.push(keys) - 1);
    return [this.keyListNumbers.get(name)!, ...keys.map((key) => fields[key])];
  }

  #unpack(packed: Packed, into: object): object {
    const fields = into as Record<string, unknown>;
    this.keyLists[packed[0]]!.forEach((key, index) => (fields[key] = packed[index + 1]));
    return into;
  }

  #numberOf(attribute: Attribute): number {
    const known = this.attributeNumbers.get(attribute.id);
    if (known !== undefined) return known;
    const number = this.attributeNumbers.size;
    this.attributeNumbers.set(attribute.id, number);
    this.attributes.set(number, attribute);
    return number;
  }
}
