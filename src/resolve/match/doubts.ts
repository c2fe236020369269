// What falls short of a conflict, but leaves a likely pair for a person to decide. Each gives its reason.
import { Found } from './alignment.js';
import { PACK } from './amounts.js';
import { type Comparison, isShared, mentions } from './comparison.js';
import { haveOneSource } from './identifiers.js';
import { isSimilarWord } from './spelling.js';
import { VOCABULARY } from './vocabulary.js';

/** Two makers may both sell `Nickel shims`. */
const LEAST_TELLING_TERMS = 4;
/** A code this long is no coincidence. */
const TELLING_CODE = 5;

type Doubt = (comparison: Comparison) => string | undefined;

function shareCode({ sides }: Comparison): boolean {
  return sides.some(({ sharedCodes }) => sharedCodes.some(({ length }) => length >= TELLING_CODE));
}

const plainName: Doubt = ({ sides }) => {
  const [{ profile: a, other: b, shared }] = sides;
  const isTelling =
    shared.length >= LEAST_TELLING_TERMS ||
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
  const pack = sides
    .flatMap(({ missing }) => missing)
    .find(({ term: { amount } }) => amount?.measure === PACK && amount.number > 1);
  return pack && `Only one is a pack of ${pack.term.amount?.number}.`;
};

const otherEdition: Doubt = (comparison) => {
  const edition = comparison.sides.flatMap(({ terms }) =>
    terms.filter(({ term, found, place }) => {
      const before = terms[place - 1];
      if (found <= Found.respaced || found === Found.similar || !term.isCore || !before || !isShared(before))
        return false;
      return VOCABULARY.editions.has(term.text) && (before.term.kind === 'number' || !shareCode(comparison));
    }),
  )[0];
  return edition && `Only one name says “${edition.term.text}”, which may be another edition.`;
};

/** `X100` and `X100S`. Where a colour is stated, such a letter mostly stands for it. */
const otherEnding: Doubt = ({ codeDifferences: [near], sides }) => {
  if (!near?.rests.includes('') || near.suffix > 0 || !/^[a-z]{1,2}$/.test(near.rests.join(''))) return undefined;
  const longer = near.rests[0] === '' ? 1 : 0;
  const { profile, other } = sides[longer];
  if (profile.colours.length > 0 || mentions(other, near.codes[longer])) return undefined;
  return `The model numbers end differently: ${near.codes[0].toUpperCase()} and ${near.codes[1].toUpperCase()}.`;
};

const swappedWord: Doubt = (comparison) => {
  const swap = comparison.swaps.find((both) =>
    both.every(({ term, found }) => found === Found.missing && term.kind === 'word'),
  );
  const differsInNothingElse = comparison.sides.every(({ missing }) => missing.length === 1);
  return swap && differsInNothingElse && !shareCode(comparison)
    ? `One name says “${swap[0].term.written}” where the other says “${swap[1].term.written}”.`
    : undefined;
};

const DOUBTS = [otherBrand, onePack, otherEdition, otherEnding, swappedWord, plainName];

export function doubtsIn(comparison: Comparison): string[] {
  return DOUBTS.flatMap((doubt) => doubt(comparison) ?? []);
}
