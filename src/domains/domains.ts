import { UsageError } from '../errors.js';
import type { Spec } from '../extract/types.js';
import { convertUnit } from '../values/quantity.js';
import { DOMAINS, type Domain } from './definitions.js';
import type { Reading } from './read-attributes.js';

export type AttributeValues = Record<string, string | number>;

export function listDomains(): { name: string; attributeKeys: string[] }[] {
  return DOMAINS.map(({ name, attributes }) => ({ name, attributeKeys: attributes.map(({ key }) => key) }));
}

export function domainNamed(name: string): Domain {
  const domain = DOMAINS.find((candidate) => candidate.name === name);
  if (domain) return domain;
  throw new UsageError(`Unknown domain "${name}". The domains are ${DOMAINS.map((known) => known.name).join(', ')}.`);
}

/** By key. A number that is kept as shown has its unit beside it; the currency tells miles from kilometres. */
export function attributeValues(readings: Omit<Reading, 'statement'>[], currency = ''): AttributeValues {
  return Object.fromEntries(
    readings.flatMap(({ attribute: { key, unitKey, unitByCurrency }, value, unit = unitByCurrency.get(currency) }) => [
      [key, value],
      ...(unitKey && unit ? [[unitKey, unit]] : []),
    ]),
  );
}

/** A product's domain attributes as specifications, so that they work as facets: one unit for each key. */
export function attributeSpecs(domain: string, values: AttributeValues): Spec[] {
  return domainNamed(domain).attributes.flatMap(({ key, name: label, unit, unitKey }): Spec[] => {
    const value = values[key];
    if (value === undefined) return [];
    if (typeof value === 'string') return [{ key, label, text: value }];
    if (unit === undefined) return [{ key, label, text: String(value), number: value }];
    const shownUnit = unitKey === undefined ? unit : String(values[unitKey] ?? '');
    const number = convertUnit(value, shownUnit, unit);
    return [{ key, label, text: `${value} ${shownUnit}`.trim(), ...(number !== undefined && { number, unit }) }];
  });
}
