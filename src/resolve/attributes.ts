import { uniqueBy } from '../collections.js';
import type { Spec } from '../extract/types.js';
import { idOf } from '../ids.js';
import { attributeLabel, FIELD_KEYS } from '../values/attribute-key.js';
import type { Attribute } from './types.js';

/** A quantity in its key's unit; any other value as it was shown. */
export function valueText({ text, number, upTo, unit }: Spec): string {
  if (number === undefined) return text;
  return `${number}${upTo === undefined ? '' : `–${upTo}`}${unit ? ` ${unit}` : ''}`;
}

export function attributesOf(specs: Spec[] = []): Attribute[] {
  const attributes = specs
    .filter(({ key }) => !FIELD_KEYS.has(key))
    .map((spec): Attribute => {
      const { key, number, upTo, unit } = spec;
      const [label, value] = [attributeLabel(key) ?? spec.label, valueText(spec)];
      return { id: idOf('attribute', key, label, value, number), key, label, value, number, upTo, unit };
    });
  return uniqueBy(attributes, ({ id }) => id);
}
