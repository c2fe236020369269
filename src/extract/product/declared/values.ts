import { unescape } from 'node:querystring';
import { decodeHTML } from 'entities';
import type { Item, Literal } from '../../../page/structured-item.js';
import { literalsOf } from '../../../page/structured-item.js';
import { CONFIDENCE, type Found } from '../found.js';

/** Nested microdata and shared `@id`s let a small page declare a great deal. */
const MAX_VALUES = 20;
const MAX_TEXT_CHARS = 20_000;
const MAX_LINE_CHARS = 1000;

/** A brand or a picture is given as text, or as an item that holds the text. */
function textsOf(value: Item | Literal): Literal[] {
  if ('text' in value) return [value];
  return (
    ['name', 'contenturl', 'url']
      .map((name) => literalsOf(value, name))
      .find(({ length }) => length > 0)
      ?.slice(0, 1) ?? []
  );
}

/** The readable values of these properties, in the order of the items. */
export function* declaredValues<T>(
  items: readonly Item[],
  properties: string[],
  read: (text: string) => T | undefined,
): Generator<Found<T>, undefined> {
  for (const item of items) {
    for (const property of properties) {
      for (const { text, element } of item.properties.get(property)?.slice(0, MAX_VALUES).flatMap(textsOf) ?? []) {
        const value = read(text.slice(0, MAX_TEXT_CHARS));
        if (value !== undefined) yield { value, method: item.syntax, text, element, confidence: CONFIDENCE.declared };
      }
    }
  }
}

export function declaredValue<T>(
  items: readonly Item[],
  properties: string[],
  read: (text: string) => T | undefined,
): Found<T> | undefined {
  return declaredValues(items, properties, read).next().value;
}

/** Declared text often holds markup, and has often been escaped once too often. Lines are kept. */
export function plainText(text: string): string | undefined {
  const lines = decodeHTML(text.includes('%20') && !text.includes(' ') ? unescape(text) : text)
    .replace(/\\[rn]/g, '\n')
    .replace(/<(?:\/(?:p|li|div|h\d|tr)|br)\b[^<>]*>/gi, '\n')
    .replace(/<\/?[a-z!][^<>]*>/gi, '')
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim());
  return lines.filter(Boolean).join('\n') || undefined;
}

export function oneLine(text: string): string | undefined {
  return plainText(text.slice(0, MAX_LINE_CHARS))?.replaceAll('\n', ' ');
}
