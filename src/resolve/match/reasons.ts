import type { Aligned } from './alignment.js';
import { type Comparison, compare } from './comparison.js';
import { conflictIn } from './conflicts.js';
import { doubtsIn } from './doubts.js';
import { sharedIdentifier } from './identifiers.js';
import { priceRatio } from './prices.js';
import type { Profile } from './profile.js';
import { compareTraits } from './traits.js';
import type { Judgement } from './types.js';

const MOST_WORDS_QUOTED = 6;
const CLOSE_PRICE = 1.25;
const LIKELY = 0.5;

const LIST = new Intl.ListFormat('en-GB');

function quoted(terms: Aligned[], codes: string[]): string | undefined {
  // A code is named whole, and not in its pieces.
  const words = terms.filter(({ term }) => !codes.some((code) => code.includes(term.written)));
  const shown = words
    .slice(0, MOST_WORDS_QUOTED)
    .map(({ term }) => `“${term.kind === 'word' ? term.written : term.text}”`);
  if (words.length > shown.length) shown.push(`${words.length - shown.length} more`);
  return shown.length > 0 ? LIST.format(shown) : undefined;
}

function nameReasons({ sides }: Comparison, a: Profile): (string | undefined)[] {
  const codes = sides.flatMap(({ sharedCodes }) => sharedCodes).sort((x, y) => y.length - x.length);
  const shared = quoted(sides[0].shared, codes);
  const inOrder = sides[0].profile === a ? sides : sides.toReversed();
  return [
    codes[0] && `Both give the code ${codes[0].toUpperCase()}.`,
    shared ? `Both names have ${shared}.` : codes[0] ? undefined : 'The names have no word in common.',
    ...inOrder.map(({ missing, missingCodes }, i) => {
      const own = [
        quoted(missing, missingCodes),
        missingCodes[0] && `the code ${missingCodes[0].toUpperCase()}`,
      ].filter(Boolean);
      return own.length > 0 ? `Only the ${i === 0 ? 'first' : 'second'} has ${own.join(', and ')}.` : undefined;
    }),
  ];
}

function traitReasons(a: Profile, b: Profile, { merge, veto }: Judgement): (string | undefined)[] {
  const agreed = compareTraits(a.traits ?? [], b.traits ?? []).agreements;
  const values = agreed.map(({ trait: { attribute, shown } }) => `${attribute.name.toLowerCase()} (${shown})`);
  return [
    values.length > 0 ? `They agree in ${LIST.format(values)}.` : undefined,
    merge || veto ? undefined : 'Too little agrees to tell them from others of their kind.',
  ];
}

function priceReason(a: Profile, b: Profile): string | undefined {
  const ratio = priceRatio(a, b);
  if (!ratio) return undefined;
  if (a.price === b.price && ratio === 1) return 'The prices are the same.';
  const prices = [a, b].map(({ price, currency = '' }) => `${price} ${currency}`.trim()).join(' and ');
  return `The prices ${Math.max(ratio, 1 / ratio) <= CLOSE_PRICE ? 'are close' : 'differ'}: ${prices}.`;
}

/** Why the two are, or are not, one product: whole sentences, the weightiest first. */
export function reasonsFor(a: Profile, b: Profile, judgement: Judgement): string[] {
  const comparison = compare(a, b);
  const [conflict, identifier] = [conflictIn(comparison), sharedIdentifier(a, b)];
  const values = comparison.sides[0].profile === a ? conflict?.values : conflict?.values.toReversed();
  const isHeldBack = !judgement.merge && !conflict && !a.traits && judgement.score >= LIKELY;
  return [
    conflict && `The ${conflict.subject} differ: ${values?.join(' and ')}.`,
    identifier && `They have the same ${identifier.name}: ${identifier.code.toUpperCase()}.`,
    ...(isHeldBack ? doubtsIn(comparison) : []),
    ...(a.traits && b.traits ? traitReasons(a, b, judgement) : nameReasons(comparison, a)),
    priceReason(a, b),
  ].filter((reason): reason is string => Boolean(reason));
}
