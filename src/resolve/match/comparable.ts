import { type Domain, SPECIAL_DOMAINS } from '../../domains/definitions.js';
import { type AttributeValues, attributeSpecs } from '../../domains/domains.js';
import { type Reading, readAttributes } from '../../domains/read-attributes.js';
import { isRecognised, isRuledOut } from '../../domains/recognise.js';
import type { Spec } from '../../extract/types.js';
import type { Offer } from '../../offers/offer.js';
import { toSpec } from '../../values/spec.js';
import type { Comparable } from './types.js';

const LONGEST_NAME = 300;

function specsOf({ attributes = {} }: Offer): Spec[] {
  return Object.entries(attributes).flatMap(([label, value]) =>
    value === null || value === '' ? [] : [toSpec(label, String(value))],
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

/** An offer that names no domain is a flat or a car if it has such attributes. */
export function comparableOf(offer: Offer): Comparable {
  const specs = specsOf(offer);
  for (const domain of SPECIAL_DOMAINS) {
    const isHinted = specs.some(
      ({ key }) => domain.identity.includes(key) && domain.recognisedBy.some(([first]) => first === key),
    );
    if (offer.domain ? offer.domain !== domain.name : !isHinted) continue;
    const readings = readingsOf(domain, offer, specs);
    const captions = [offer.name.slice(0, LONGEST_NAME), ...specs.map(({ label }) => label)];
    if (!offer.domain && (!isRecognised(domain, readings) || isRuledOut(domain, captions))) continue;
    const own = attributeSpecs(domain.name, valuesOf(readings, offer));
    const isRead = ({ key, label }: Spec): boolean =>
      readings.some(
        ({ attribute, statement }) =>
          attribute.key === key || attribute.unitKey === key || (statement.label === label && label !== 'brand'),
      );
    return { ...offer, domain: domain.name, specs: [...own, ...specs.filter((spec) => !isRead(spec))] };
  }
  return { ...offer, specs };
}
