// The differences that no likeness outweighs.
import type { Aligned } from './alignment.js';
import { type Amount, isSameAmount, PACK } from './amounts.js';
import type { CodeDifference } from './codes.js';
import { coloursClash, endsInColour } from './colours.js';
import { type Comparison, mentions } from './comparison.js';
import { haveOneSource } from './identifiers.js';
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
  if (likeness < SERIES_LIKENESS) return false;
  if (rests.includes('')) return /^\d{2,3}(?:\D|$)/.test((a[prefix - 1] ?? '') + rests.join(''));
  return prefix + suffix >= SERIES_LIKENESS * Math.min(a.length, b.length);
}

/** Shops put their own letters for a colour in place of the maker's: `RXV663BK` for `RXV663BL`. */
function differInColourLetters({ codes, rests, suffix }: CodeDifference, a: Profile, b: Profile): boolean {
  if (suffix > 0 || /\d/.test(rests.join('')) || coloursClash(a, b)) return false;
  return endsInColour(codes[0], a) || endsInColour(codes[1], b);
}

function codeConflict({ codeDifferences }: Comparison, a: Profile, b: Profile): Conflict | undefined {
  const sibling = codeDifferences.find((one) => areSiblings(one) && !differInColourLetters(one, a, b));
  return (
    sibling && conflictOf('model', 'model numbers', sibling.codes[0].toUpperCase(), sibling.codes[1].toUpperCase())
  );
}

/** `Hero 4` and `Hero 5`, or `5A` and `5B`. */
function swapConflict({ swaps }: Comparison): Conflict | undefined {
  const isMark = ({ term }: Aligned): boolean => term.kind === 'word' && term.text.length === 1;
  const isNumber = ({ term }: Aligned): boolean => term.kind === 'number';
  const swap = swaps.find(
    (both) => both.every(({ term }) => term.isCore) && (both.every(isNumber) || both.every(isMark)),
  );
  return swap && conflictOf('model', 'model numbers', swap[0].term.text.toUpperCase(), swap[1].term.text.toUpperCase());
}

function partNumberConflict(a: Profile, b: Profile): Conflict | undefined {
  if (!a.mpn || !b.mpn || mentions(a, b.mpn) || mentions(b, a.mpn)) return undefined;
  return conflictOf('model', 'part numbers', a.mpn.toUpperCase(), b.mpn.toUpperCase());
}

function traitConflict({ traits: left = [] }: Profile, { traits: right = [] }: Profile): Conflict | undefined {
  const [a, b] = compareTraits(left, right).conflicts[0] ?? [];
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
