// The differences that no likeness outweighs.
import { type Aligned, Found } from './alignment.js';
import { type Amount, isSameAmount, PACK } from './amounts.js';
import type { CodeDifference } from './codes.js';
import { differInColourLetters } from './colours.js';
import { type Comparison, mentions, type Side } from './comparison.js';
import { haveOneSource } from '../same-source.js';
import { compareTraits } from './traits.js';
import type { Profile } from './profile.js';
import type { Veto } from './types.js';

export interface Conflict {
  veto: Veto;
  /** What differs, in the plural: `model numbers`. */
  subject: string;
  values: [string, string];
}

/** Two codes that are this much alike belong to one series. Others may be a maker's and a shop's. */
const SERIES_LIKENESS = 0.5;

function conflictOf(veto: Veto, subject: string, a?: string, b?: string): Conflict | undefined {
  return a && b && a !== b ? { veto, subject, values: [a, b] } : undefined;
}

function amountConflict(a: Profile, b: Profile): Conflict | undefined {
  const onlyIn = (own: Profile, other: Profile): Amount[] =>
    own.amounts.filter((amount) => !other.amounts.some((one) => isSameAmount(amount, one)));
  const others = onlyIn(b, a);
  for (const amount of onlyIn(a, b)) {
    const other = others.find(({ measure }) => measure === amount.measure);
    if (!other) continue;
    if (amount.measure === PACK) return conflictOf('pack', 'pack sizes', `${amount.number}`, `${other.number}`);
    return conflictOf('quantity', 'quantities', `${amount.number} ${amount.unit}`, `${other.number} ${other.unit}`);
  }
  return undefined;
}

/** Two models of one series. `X100` may be `X100B` in black, but `HF10` is not `HF100`. */
function areSiblings({ codes: [a, b], rests, likeness, prefix, suffix }: CodeDifference): boolean {
  if (likeness < SERIES_LIKENESS || !/\d/.test(a) || !/\d/.test(b)) return false;
  if (rests.includes('')) return /^\d{2,3}(?:\D|$)/.test((a[prefix - 1] ?? '') + rests.join(''));
  return prefix + suffix >= SERIES_LIKENESS * Math.min(a.length, b.length);
}

function codeConflict({ codeDifferences }: Comparison, a: Profile, b: Profile): Conflict | undefined {
  const sibling = codeDifferences.find((one) => areSiblings(one) && !differInColourLetters(one, a, b));
  return (
    sibling && conflictOf('model', 'model numbers', sibling.codes[0].toUpperCase(), sibling.codes[1].toUpperCase())
  );
}

/** A term with the one before it, which says what it is: `rock 5` or `5a`. */
function inContext({ term, place }: Aligned, { terms }: Side): string {
  const before = terms[place - 1]?.term.written;
  return `“${before === undefined ? '' : before + (term.gap && ' ')}${term.written}”`;
}

/** `Hero 4` and `Hero 5`, or `5A` and `5B`. */
function swapConflict({ swaps, sides }: Comparison): Conflict | undefined {
  const isLetter = ({ term }: Aligned): boolean => term.isCore && term.kind === 'word' && term.text.length === 1;
  const isNumber = ({ term, found }: Aligned): boolean =>
    term.isCore && term.kind === 'number' && found !== Found.similar;
  const swap = swaps.find((both) => both.every(isNumber) || both.every(isLetter));
  return swap && conflictOf('model', 'models or sizes', inContext(swap[0], sides[0]), inContext(swap[1], sides[1]));
}

function partNumberConflict(a: Profile, b: Profile): Conflict | undefined {
  // Some shops give their own number as the maker's, and a GTIN shows that.
  if (a.gtin && a.gtin === b.gtin) return undefined;
  if (!a.mpn || !b.mpn || mentions(a, b.mpn) || mentions(b, a.mpn)) return undefined;
  return conflictOf('model', 'part numbers', a.mpn.toUpperCase(), b.mpn.toUpperCase());
}

function traitConflict(left: Profile, right: Profile): Conflict | undefined {
  const [a, b] = compareTraits(left.traits, right.traits).conflicts[0] ?? [];
  return (
    a && b && { veto: 'attribute', subject: `values of ${a.attribute.name.toLowerCase()}`, values: [a.shown, b.shown] }
  );
}

export function conflictIn(comparison: Comparison): Conflict | undefined {
  const { profile: a, other: b } = comparison.sides[0];
  const ofIdentifiers =
    conflictOf('domain', 'domains', a.domain, b.domain) ??
    conflictOf('gtin', 'GTINs', a.gtin, b.gtin) ??
    (haveOneSource(a, b)
      ? conflictOf('sku', 'SKUs at one seller', a.sku?.toUpperCase(), b.sku?.toUpperCase())
      : undefined);
  if (ofIdentifiers || a.traits) return ofIdentifiers ?? traitConflict(a, b);
  return amountConflict(a, b) ?? partNumberConflict(a, b) ?? codeConflict(comparison, a, b) ?? swapConflict(comparison);
}
