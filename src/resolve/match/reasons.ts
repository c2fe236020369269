import type { Aligned } from './alignment.js';
import { compare, type Side } from './comparison.js';
import { conflictIn } from './conflicts.js';
import { doubtsIn } from './doubts.js';
import { sharedIdentifier } from './identifiers.js';
import { priceSpread } from './prices.js';
import type { Profile } from './profile.js';
import { compareTraits } from './traits.js';
import type { Judgement } from './types.js';

const MOST_WORDS_QUOTED = 6;
const CLOSE_PRICE = 1.25;
const LIKELY = 0.5;

const LIST = new Intl.ListFormat('en-GB');

/** A short number reads better as a word. */
const isCode = (code: string): boolean => !/^\d{1,4}$/.test(code);

function quoted(terms: Aligned[], codes: string[]): string | undefined {
  // A code is named whole, and not in its pieces.
  const words = terms.filter(({ term }) => !codes.some((code) => code.includes(term.written)));
  const shown = words
    .slice(0, MOST_WORDS_QUOTED)
    .map(({ term }) => `“${term.kind === 'word' ? term.written : term.text}”`);
  if (words.length > shown.length) shown.push(`${words.length - shown.length} more`);
  return shown.length > 0 ? LIST.format(shown) : undefined;
}

/** `X100` is not shared with an `X100S`. */
function wholeSharedCodes({ sharedCodes, other }: Side): string[] {
  const isPart = (code: string): boolean =>
    !other.codes.includes(code) && other.codes.some((longer) => longer.includes(code));
  return sharedCodes.filter((code) => isCode(code) && !isPart(code));
}

function ownReason({ missing, missingCodes }: Side, which: string): string | undefined {
  const codes = missingCodes.filter(isCode);
  const own = [quoted(missing, codes), codes[0] && `the code ${codes[0].toUpperCase()}`].filter(Boolean);
  return own.length > 0 ? `Only the ${which} has ${own.join(', and ')}.` : undefined;
}

function nameReasons([first, second]: [Side, Side]): (string | undefined)[] {
  const codes = [first, second].flatMap(wholeSharedCodes).sort((a, b) => b.length - a.length);
  const shared = quoted(first.shared, codes);
  return [
    codes[0] && `Both give the code ${codes[0].toUpperCase()}.`,
    shared && `Both names have ${shared}.`,
    first.shared.length === 0 ? 'The names have no word in common.' : undefined,
    ownReason(first, 'first'),
    ownReason(second, 'second'),
  ];
}

function traitReasons(a: Profile, b: Profile, { merge, veto }: Judgement): (string | undefined)[] {
  const agreed = compareTraits(a.traits, b.traits).agreements;
  const values = agreed.map(({ attribute, shown }) => `${attribute.name.toLowerCase()} (${shown})`);
  return [
    values.length > 0 ? `They agree in ${LIST.format(values)}.` : undefined,
    merge || veto ? undefined : 'Too little agrees to tell them from others of their kind.',
  ];
}

function priceReason(a: Profile, b: Profile): string | undefined {
  const spread = priceSpread(a, b);
  if (!spread) return undefined;
  if (spread === 1) return 'The prices are the same.';
  const prices = [a, b].map(({ price, currency = '' }) => `${price} ${currency}`.trim()).join(' and ');
  return `The prices ${spread <= CLOSE_PRICE ? 'are close' : 'differ'}: ${prices}.`;
}

/** Why the two are, or are not, one product: whole sentences, the weightiest first. */
export function reasonsFor(a: Profile, b: Profile, judgement: Judgement): string[] {
  const comparison = compare(a, b);
  const [conflict, identifier] = [conflictIn(comparison), sharedIdentifier(a, b)];
  const asGiven = <T>([x, y]: [T, T]): [T, T] => (comparison.sides[0].profile === a ? [x, y] : [y, x]);
  const isHeldBack = !judgement.merge && !conflict && !a.traits && judgement.score >= LIKELY;
  return [
    conflict && `The ${conflict.subject} differ: ${asGiven(conflict.values).join(' and ')}.`,
    identifier && `They have the same ${identifier.name}: ${identifier.code.toUpperCase()}.`,
    ...(isHeldBack ? doubtsIn(comparison) : []),
    ...(a.traits && b.traits ? traitReasons(a, b, judgement) : nameReasons(asGiven(comparison.sides))),
    priceReason(a, b),
  ].filter((reason): reason is string => Boolean(reason));
}
