// What falls short of a conflict, but leaves a likely pair for a person to decide.
import type { Spec } from '../../extract/types.js';
import { Found } from './alignment.js';
import { PACK } from './amounts.js';
import { type Comparison, mentions, shareCode } from './comparison.js';
import { haveOneSource } from '../same-source.js';
import { priceSpread } from './prices.js';
import { isSimilarWord } from './spelling.js';
import { type Doubt, WORD_DOUBTS } from './word-doubts.js';

/** Two makers may both sell `Nickel shims`. */
const LEAST_TELLING_TERMS = 4;
/** A price this near counts as one more term. */
const NEAR_PRICE = 1.1;
/** Sellers round, and some weigh the box too. */
const FIGURE_SPREAD = 0.1;

const plainName: Doubt = ({ sides }) => {
  const [{ profile: a, other: b, shared }] = sides;
  const isTelling =
    shared.length + Number((priceSpread(a, b) ?? Infinity) <= NEAR_PRICE) >= LEAST_TELLING_TERMS ||
    haveOneSource(a, b) ||
    (shared.length > 1 && shared.some(({ term }) => term.kind === 'number' || term.kind === 'code')) ||
    sides.some(
      ({ profile: { brand }, other, sharedCodes }) => sharedCodes.length > 0 || (brand && mentions(other, brand)),
    );
  return isTelling ? undefined : 'The names are too plain to tell one maker’s product from another’s.';
};

const otherBrand: Doubt = (comparison) => {
  const { profile: a, other: b } = comparison.sides[0];
  if (!a.brand || !b.brand || shareCode(comparison)) return undefined;
  const agree = a.brand === b.brand || mentions(a, b.brand) || mentions(b, a.brand) || isSimilarWord(a.brand, b.brand);
  return agree ? undefined : `The brands differ: ${a.brand} and ${b.brand}.`;
};

const onePack: Doubt = ({ sides }) => {
  const [a = 1, b = 1] = sides.map(({ profile }) => profile.amounts.find(({ measure }) => measure === PACK)?.number);
  const isInDetails = sides.some(({ terms }) =>
    terms.some(({ term, found }) => term.amount?.measure === PACK && found !== Found.missing),
  );
  return a === b || isInDetails ? undefined : `Only one is a pack of ${Math.max(a, b)}.`;
};

const otherFigure: Doubt = (comparison) => {
  const { profile, other } = comparison.sides[0];
  if (shareCode(comparison)) return undefined;
  for (const { key, label, text, unit, number = 0 } of profile.figures) {
    const stated = other.figures.filter((figure) => figure.key === key && figure.unit === unit);
    const isFar = ({ number: others = 0 }: Spec): boolean =>
      Math.abs(number - others) > FIGURE_SPREAD * Math.abs(number);
    if (stated.length > 0 && stated.every(isFar))
      return `“${label}” is ${text} for one, and ${stated[0]?.text} for the other.`;
  }
  return undefined;
};

/** `X100` and `X100S`. Where a colour is stated, such a letter mostly stands for it. */
const otherEnding: Doubt = ({ codeDifferences: [near], sides }) => {
  if (!near?.rests.includes('') || near.suffix > 0 || !/^[a-z]{1,2}$/.test(near.rests.join(''))) return undefined;
  const longer = near.rests[0] === '' ? 1 : 0;
  const { profile, other } = sides[longer];
  if (profile.colours.length > 0 || mentions(other, near.codes[longer])) return undefined;
  return `The model numbers end differently: ${near.codes[0].toUpperCase()} and ${near.codes[1].toUpperCase()}.`;
};

const DOUBTS = [otherBrand, otherFigure, onePack, otherEnding, ...WORD_DOUBTS, plainName];

export function doubtsIn(comparison: Comparison): string[] {
  return DOUBTS.flatMap((doubt) => doubt(comparison) ?? []);
}
