import type { Product } from '../../graph/projections.js';
import type { Attribute } from '../../resolve/types.js';
import type { Entity } from '../types.js';
import { Shelf } from './shelf.js';

/** Whole entities by their row, so that a hit needs nothing from the graph. Products share their attributes. */
export class EntityStore {
  readonly savedAs = 'EntityStore';
  private readonly entities = new Shelf<[Entity, attributeNumbers?: number[]]>();
  private readonly attributes = new Shelf<Attribute>();
  private readonly attributeNumbers = new Map<string, number>();

  set(row: number, entity: Entity): void {
    if (!('attributes' in entity)) return this.entities.set(row, [entity]);
    this.entities.set(row, [{ ...entity, attributes: [] }, entity.attributes.map((one) => this.#numberOf(one))]);
  }

  get(row: number): Entity {
    const [entity, numbers] = this.entities.get(row);
    if (numbers) (entity as Product).attributes = numbers.map((number) => this.attributes.get(number));
    return entity;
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
