// The specifications that count as if they stood in the name.
import type { Spec } from '../../extract/types.js';
import { unitNamed } from '../../values/units.js';
import { type Amount, amountOf, packOf } from './amounts.js';
import { codesIn } from './codes.js';
import { tokensOf } from './tokens.js';
import { VOCABULARY } from './vocabulary.js';

/** A longer text lists several values. */
const LONGEST_VALUE = 40;

export function definingAmounts({ key, number, upTo, unit = '', text }: Spec): Amount[] {
  const isPack = VOCABULARY.packSpecs.includes(key);
  if (!(isPack || VOCABULARY.definingSpecs.includes(key)) || upTo !== undefined || text.length > LONGEST_VALUE)
    return [];
  // As it is shown, if it can be, since a converted amount is compared less strictly.
  const shown = tokensOf(text).flatMap(({ amount }) => amount ?? []);
  if (shown.length > 0 || number === undefined) return shown;
  const known = unitNamed(unit);
  return known ? [amountOf(number, known)] : isPack ? [packOf(number)] : [];
}

export function modelCodes({ key, text }: Spec): string[] {
  return (key === 'model' || key === 'mpn') && text.length <= LONGEST_VALUE ? codesIn(tokensOf(text)) : [];
}
