// Doubts that come from a word which only one of the names has.
import { type Aligned, Found } from './alignment.js';
import { isJoined } from './codes.js';
import { type Comparison, isShared, type Side, shareCode, sharesOwnCode } from './comparison.js';
import { VOCABULARY } from './vocabulary.js';

/** Gives its reason, if it applies. */
export type Doubt = (comparison: Comparison) => string | undefined;

/** Among more words of a shop's own, one more says little. */
const MOST_OWN_WORDS = 3;
const LONGEST_MARK = 2;

function isOwn(aligned: Aligned): boolean {
  return !isShared(aligned) && aligned.found !== Found.similar;
}

/** The first term that only one name has, and that passes the test. */
function findOwnTerm(sides: Side[], test: (aligned: Aligned, before?: Aligned) => boolean): string | undefined {
  for (const { terms } of sides) {
    const own = terms.find((one) => isOwn(one) && test(one, terms[one.place - 1]));
    if (own) return own.term.written;
  }
  return undefined;
}

const otherEdition: Doubt = (comparison) => {
  const edition = findOwnTerm(
    comparison.sides,
    ({ term }, before) =>
      VOCABULARY.editions.has(term.text) &&
      term.isCore &&
      before !== undefined &&
      isShared(before) &&
      (before.term.kind === 'number' || !shareCode(comparison)),
  );
  return edition && `Only one name says “${edition}”, which may be another edition.`;
};

/** `ROCK 5C` and `Case for ROCK 5C`, or `ROCK 5C case`. */
const accessory: Doubt = (comparison) => {
  const word = findOwnTerm(
    comparison.sides.filter((side) => !sharesOwnCode(side)),
    ({ term, found }) => term.isCore && found === Found.missing && VOCABULARY.accessories.has(term.text),
  );
  const bothAre = comparison.sides[0].shared.some(({ term }) => VOCABULARY.accessories.has(term.text));
  return word && !bothAre ? `Only one name says “${word}”, which may be an accessory.` : undefined;
};

/** `Hero` and `Hero 5`, `HAT` and `HAT for X4`, or `Cladding` and `Cladding AL`. */
const otherMark: Doubt = (comparison) => {
  const isLone = comparison.sides.every(({ terms }) => terms.filter(isOwn).length <= MOST_OWN_WORDS);
  if (!isLone || shareCode(comparison)) return undefined;
  const isLastWord = (aligned: Aligned): boolean =>
    !isJoined(aligned.term) && comparison.sides.some(({ terms }) => terms.at(-1) === aligned);
  const mark = findOwnTerm(
    comparison.sides,
    (one) =>
      one.term.text.length <= LONGEST_MARK &&
      one.found === Found.missing &&
      (one.term.kind === 'number' || (one.term.kind === 'word' && isLastWord(one))),
  );
  return mark && `Only one name has “${mark}”, which may mark another model.`;
};

/** `Large Jar Vanilla` and `Large Jar Cherry`: each has a word of its own, and little else is said. */
const otherWords: Doubt = (comparison) => {
  const [a, b] = comparison.sides.map(({ terms }) => {
    const own = terms.filter(isOwn);
    const words = own.filter(({ term }) => term.isCore && term.kind === 'word');
    return own.length <= MOST_OWN_WORDS ? words[0]?.term.written : undefined;
  });
  return a && b && !shareCode(comparison) ? `One name says “${a}” where the other says “${b}”.` : undefined;
};

export const WORD_DOUBTS: Doubt[] = [accessory, otherEdition, otherMark, otherWords];
