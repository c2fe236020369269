import { type Domain, SPECIAL_DOMAINS } from '../../domains/definitions.js';
import { type AttributeValues, attributeSpecs } from '../../domains/domains.js';
import { type Reading, readAttributes } from '../../domains/read-attributes.js';
import { isRecognised, isRuledOut } from '../../domains/recognise.js';
import type { Spec } from '../../extract/types.js';
import type { Offer } from '../../offers/offer.js';
import { toSpec } from '../../values/spec.js';
import type { Comparable } from './types.js';

const LONGEST_NAME = 300;

export function specsOf({ attributes = {} }: Pick<Offer, 'attributes'>): Spec[] {
  return Object.entries(attributes).flatMap(([label, values]) =>
    [values].flat().flatMap((value) => (value === null || value === '' ? [] : toSpec(label, String(value)))),
  );
}

/** The offer's attributes and name, read as a page's table and heading are. */
function readingsOf(domain: Domain, { name, brand }: Offer, specs: Spec[]): Reading[] {
  const stated = [...specs, ...(brand ? [{ label: 'brand', text: brand }] : []), { text: name.slice(0, LONGEST_NAME) }];
  return readAttributes(
    domain,
    stated.map((statement) => ({ ...statement, method: 'offer', confidence: 1 })),
  );
}

function valuesOf(readings: Reading[], { attributes = {}, currency = '' }: Offer): AttributeValues {
  const values: AttributeValues = {};
  for (const { attribute, value, unit } of readings) {
    const { key, unitKey, unitByCurrency } = attribute;
    values[key] = value;
    if (unitKey) values[unitKey] = unit ?? String(attributes[unitKey] ?? unitByCurrency.get(currency) ?? '');
  }
  return values;
}

/** Reading a domain's attributes takes time, so it needs a hint: a make, a mileage, bedrooms, but not a colour. */
function mayBelong({ identity, recognisedBy, attributes }: Domain, specs: Spec[]): boolean {
  const isHint = (key: string): boolean =>
    recognisedBy.some(([first]) => first === key) || attributes.some((known) => known.key === key && known.unit);
  return specs.some(({ key }) => identity.includes(key) && isHint(key));
}

/** The domain's attributes in their usual form, and then the offer's other ones. */
function specsIn(domain: Domain, readings: Reading[], offer: Offer, specs: Spec[]): Spec[] {
  const isRead = ({ key }: Spec): boolean =>
    readings.some(({ attribute }) => attribute.key === key || attribute.unitKey === key);
  return [...attributeSpecs(domain.name, valuesOf(readings, offer)), ...specs.filter((spec) => !isRead(spec))];
}

/** An offer that names no domain is a flat or a car if it has such attributes. */
export function comparableOf(offer: Offer): Comparable {
  const specs = specsOf(offer);
  const captions = [offer.name.slice(0, LONGEST_NAME), ...specs.map(({ label }) => label)];
  for (const domain of SPECIAL_DOMAINS) {
    if (offer.domain ? offer.domain !== domain.name : !mayBelong(domain, specs)) continue;
    const readings = readingsOf(domain, offer, specs);
    if (offer.domain || (isRecognised(domain, readings) && !isRuledOut(domain, captions))) {
      return { ...offer, domain: domain.name, specs: specsIn(domain, readings, offer, specs) };
    }
  }
  return { ...offer, specs };
}
