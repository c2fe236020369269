import { suggestionList } from 'graphql/jsutils/suggestionList.js';
import { UsageError } from '../errors.js';
import { attributeKey, attributeLabel } from '../values/attribute-key.js';
import { capitalised } from '../values/words.js';
import type { Catalogue } from './catalogue.js';

const BUILT_IN = new Map([
  ['brand', 'Brand'],
  ['category', 'Category'],
  ['company', 'Company'],
  ['domain', 'Domain'],
  ['availability', 'Availability'],
  ['currency', 'Currency'],
  ['price', 'Price'],
]);
export const COMPANY_KEYS = ['brand', 'category', 'company', 'country', 'domain'];

export function labelOf(key: string, { attributeKeys }: Catalogue): string {
  return BUILT_IN.get(key) ?? attributeLabel(key) ?? attributeKeys.get(key)?.label ?? capitalised(key);
}

/** The key that is meant by a key or one of its synonyms. */
export function resolveKey(asked: string, type: 'PRODUCT' | 'COMPANY', catalogue: Catalogue): string {
  const isKnown = (key: string): boolean =>
    type === 'COMPANY'
      ? COMPANY_KEYS.includes(key)
      : BUILT_IN.has(key) || catalogue.attributeKeys.has(key) || attributeLabel(key) !== undefined;
  const key = [asked, attributeKey(asked), asked.toLowerCase()].find(isKnown);
  if (key !== undefined) return key;
  const known = type === 'COMPANY' ? COMPANY_KEYS : [...BUILT_IN.keys(), ...catalogue.attributeKeys.keys()];
  const [nearest] = suggestionList(asked, known);
  throw new UsageError(
    `No ${type.toLowerCase()} has the key "${asked}".${nearest ? ` Did you mean "${nearest}"?` : ''}`,
  );
}
