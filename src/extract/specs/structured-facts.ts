import type { Page } from '../../page/model.js';
import { firstText, type Item, itemsOf, type Literal, literalsOf } from '../../page/structured-item.js';
import { attributeKey, attributeLabel, FIELD_KEYS } from '../../values/attribute-key.js';
import { unitNamed } from '../../values/units.js';
import { subjectItems } from '../product/declared/subject.js';
import { asLabel, asValue, type Fact } from './pair.js';

const ADDRESS_PARTS = ['streetaddress', 'addresslocality', 'postalcode'];
const MOST_PROPERTIES = 500;
const CONFIDENCE = 0.9;

/** The text of a literal, or of a QuantitativeValue, PropertyValue or PostalAddress. */
function textOfValue(value: Item | Literal): string | undefined {
  if ('text' in value) return asValue(value.text);
  const address = ADDRESS_PARTS.flatMap((part) => firstText(value, part) ?? []).join(', ');
  if (address) return asValue(address);
  const [low, high] = [firstText(value, 'minvalue'), firstText(value, 'maxvalue')];
  const amount =
    literalsOf(value, 'value')
      .map(({ text }) => text)
      .join(', ') || (low && high ? `${low} - ${high}` : (low ?? high));
  const unit = firstText(value, 'unittext') ?? unitNamed(firstText(value, 'unitcode') ?? '')?.symbol;
  // Shops write a weight of 0 when they have entered none.
  if (!amount || (unit && Number(amount) === 0)) return undefined;
  return asValue(unit ? `${amount} ${unit}` : amount);
}

/** Its `additionalProperty` entries, and those of its properties that name a known attribute. */
function factsOf(item: Item): Fact[] {
  const named = [...item.properties].flatMap(([property, values]) =>
    values.map((value) => ({ label: attributeLabel(attributeKey(property)), value })),
  );
  const additional = itemsOf(item, 'additionalproperty').map((value) => ({ label: firstText(value, 'name'), value }));
  return [...named, ...additional].slice(0, MOST_PROPERTIES).flatMap(({ label: name, value }) => {
    const label = name && asLabel(name.replaceAll('_', ' '));
    const text = label && !FIELD_KEYS.has(attributeKey(label)) && textOfValue(value);
    return label && text ? [{ label, text, element: value.element, method: item.syntax, confidence: CONFIDENCE }] : [];
  });
}

export function structuredFacts(page: Page): Fact[] {
  return subjectItems(page).flatMap(factsOf);
}
