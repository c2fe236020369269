import type { Element } from './model.js';

export type Syntax = 'json-ld' | 'microdata' | 'rdfa' | 'open-graph' | 'app-state';

/** A property's text, and the element that holds it. */
export interface Literal {
  readonly text: string;
  readonly element: Element;
}

/** A schema.org item. Types and property names are in lower case, without their vocabulary's prefix. */
export interface Item {
  readonly syntax: Syntax;
  readonly types: string[];
  readonly properties: Map<string, (Item | Literal)[]>;
  /** The item that it is written inside. References by `@id` can form cycles; this chain cannot. */
  readonly parent: Item | undefined;
  readonly element: Element;
}

/** `https://schema.org/Product` and `schema:Product` are both `product`. */
export function localName(term: string): string {
  return term.slice(Math.max(term.lastIndexOf('/'), term.lastIndexOf('#'), term.lastIndexOf(':')) + 1).toLowerCase();
}

export function addValue(item: Item, name: string, value: Item | Literal): void {
  const values = item.properties.get(name);
  if (values) values.push(value);
  else item.properties.set(name, [value]);
}

/** An item for what a page says in another vocabulary. Empty values are left out. */
export function itemOf(
  syntax: Syntax,
  element: Element,
  values: Record<string, string | undefined | (string | undefined)[]>,
): Item {
  const item: Item = { syntax, types: [], properties: new Map(), parent: undefined, element };
  for (const [name, texts] of Object.entries(values)) {
    for (const text of [texts].flat()) if (text) addValue(item, name, { text, element });
  }
  return item;
}

export function literalsOf(item: Item, name: string): Literal[] {
  return item.properties.get(name)?.filter((value) => 'text' in value) ?? [];
}

export function firstText(item: Item, name: string): string | undefined {
  return literalsOf(item, name)[0]?.text;
}

export function itemsOf(item: Item, name: string): Item[] {
  return item.properties.get(name)?.filter((value) => 'types' in value) ?? [];
}

export function hasType(item: Item | undefined, type: RegExp): boolean {
  return item?.types.some((name) => type.test(name)) ?? false;
}
