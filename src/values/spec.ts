import type { Attribute } from '../domains/definitions.js';
import type { Spec } from '../extract/types.js';
import { attributeKey, readLabel } from './attribute-key.js';
import { convertUnit, parseQuantity, type Quantity } from './quantity.js';
import { unitNamed } from './units.js';

type Numbers = Pick<Spec, 'number' | 'upTo' | 'unit'>;

/** Without a unit, `00412`, `5952471` and `12-345` are codes. */
const PLAIN_COUNT = /^-?(?:0|[1-9]\d{0,4})(?:[.,]\d{1,3})?$/;

function inUnit({ number, upTo, unit: shown }: Quantity, unit: string): Numbers | undefined {
  const low = shown && convertUnit(number, shown.symbol, unit);
  if (!shown || low === undefined) return undefined;
  return { number: low, ...(upTo !== undefined && { upTo: convertUnit(upTo, shown.symbol, unit) }), unit };
}

function numbersFor(attribute: Attribute, quantity: Quantity, label: string): Numbers | undefined {
  if (attribute.type !== 'number') return undefined;
  const { unit, ...numbers } = quantity;
  if (attribute.unit === undefined) return unit ? undefined : numbers;
  // In `Lumens: 800` the label is the unit.
  return inUnit({ ...numbers, unit: unit ?? unitNamed(label) }, attribute.unit);
}

/**
 * Gives a label and its text a canonical key, and a number where the text states one. A known key has one unit.
 * Any other key takes the standard unit of whatever the text measures.
 */
export function toSpec(label: string, text: string, language?: string): Spec {
  const spec = { label, text, key: attributeKey(label) };
  const shown = parseQuantity(text, language);
  if (!shown) return spec;
  const { meanings, unit } = readLabel(label);
  const quantity = { ...shown, unit: shown.unit ?? unit };
  for (const attribute of meanings) {
    const numbers = numbersFor(attribute, quantity, label);
    if (numbers) return { ...spec, key: attribute.key, ...numbers };
  }
  if (meanings.length > 0) return spec;
  // `100% cotton` is a material.
  if (/% ?\p{L}/u.test(text)) return spec;
  if (quantity.unit) return { ...spec, ...inUnit(quantity, quantity.unit.standard) };
  return PLAIN_COUNT.test(text) ? { ...spec, number: quantity.number } : spec;
}
