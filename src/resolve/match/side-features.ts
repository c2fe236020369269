// What the model sees of each record of a pair.
import { type Aligned, Found } from './alignment.js';
import { isShared, mentions, type Side } from './comparison.js';
import { rarityOf } from './rarity.js';
import { longestPiece } from './spelling.js';
import { TOKEN_KINDS, type TokenKind } from './tokens.js';
import { VOCABULARY } from './vocabulary.js';

/** Stands for a feature that does not apply. */
export const NONE = -1;
/** Past any place in a name. */
const NO_GAP = 63;

type Measure = (aligned: Aligned) => number;

export function sum(terms: Aligned[], measure: Measure): number {
  let total = 0;
  for (const aligned of terms) total += measure(aligned);
  return total;
}

export function most<T>(items: T[], measure: (item: T) => number): number {
  let highest = 0;
  for (const item of items) highest = Math.max(highest, measure(item));
  return highest;
}

export const rarity: Measure = ({ term }) => term.rarity;
export const weight: Measure = ({ term }) => term.rarity ** 2;
const coreRarity: Measure = ({ term }) => (term.isCore ? term.rarity : 0);
const lengthOf = (code: string): number => code.length;

/** How much of the name, by some measure, is found at least this well. */
function shareFound({ terms }: Side, worst: Found, measure: Measure): number {
  let [found, total] = [0, 0];
  for (const aligned of terms) {
    const value = measure(aligned);
    total += value;
    if (aligned.found <= worst) found += value;
  }
  return total > 0 ? found / total : NONE;
}

function count(terms: Aligned[], kind: TokenKind): number {
  return sum(terms, ({ term }) => Number(term.kind === kind));
}

/** 3 among the other's codes, 2 elsewhere in its name, 1 in its details. */
function whereIs(code: string | undefined, { other }: Side): number {
  if (code === undefined) return NONE;
  return other.codes.includes(code) ? 3 : other.letters.includes(code) ? 2 : Number(mentions(other, code));
}

function pieceOf(code: string, { other }: Side): string {
  return longestPiece(code, `${other.letters} ${other.mpn ?? ''}`);
}

function followsShared({ place }: Aligned, { terms }: Side): boolean {
  const before = terms[place - 1];
  return before !== undefined && isShared(before);
}

function lastSharedPlace({ shared }: Side): number {
  return shared.at(-1)?.place ?? NONE;
}

export const SIDE_FEATURES = {
  terms: ({ terms }) => terms.length,
  details: ({ profile }) => profile.details.length,

  shareSame: (side) => shareFound(side, Found.respaced, weight),
  shareTraced: (side) => shareFound(side, Found.insideWord, weight),
  shareOfStart: (side) => shareFound(side, Found.similar, ({ term, place }) => term.rarity / (place + 3)),
  shareOfCore: (side) => shareFound(side, Found.similar, coreRarity),
  shareOfNumbers: (side) => shareFound(side, Found.similar, ({ term }) => Number(term.kind !== 'word')),
  inDetails: ({ terms }) => sum(terms, ({ term, found }) => (found === Found.inDetails ? term.rarity : 0)),
  sharedWords: ({ shared }) => count(shared, 'word'),
  sharedQuantities: ({ shared }) => count(shared, 'quantity'),

  missing: ({ missing }) => sum(missing, weight),
  missingFromCore: ({ missing }) => sum(missing, coreRarity),
  missingBetweenShared: (side) =>
    sum(side.missing, ({ term, place }) => (place < lastSharedPlace(side) ? term.rarity : 0)),
  afterLastShared: (side) => side.terms.length - lastSharedPlace(side),
  missingWords: ({ missing }) => count(missing, 'word'),
  missingNumbers: ({ missing }) => count(missing, 'number'),
  missingColours: ({ profile: { colours }, other }) =>
    colours.length > 0 ? colours.filter((colour) => !other.colours.includes(colour)).length : NONE,
  rarestMissingWord: ({ missing }) => most(missing, ({ term }) => (term.kind === 'word' ? term.rarity : 0)),
  firstGap: ({ missing: [first] }) => first?.place ?? NO_GAP,
  firstGapRarity: ({ missing: [first] }) => first?.term.rarity ?? NONE,
  firstGapKind: ({ missing: [first] }) => (first ? TOKEN_KINDS.indexOf(first.term.kind) : NONE),
  gapAfterRareTerm: (side) =>
    most(side.missing, (one) =>
      followsShared(one, side) ? rarity(side.terms[one.place - 1] as Aligned) / (one.term.kind === 'word' ? 2 : 1) : 0,
    ),
  editions: (side) =>
    sum(side.terms, (one) =>
      isShared(one) || !VOCABULARY.editions.has(one.term.text)
        ? 0
        : (one.found === Found.missing ? 3 : 1) * (followsShared(one, side) ? 2 : 1),
    ),
  accessories: ({ terms }) =>
    sum(terms, (one) => Number(!isShared(one) && one.term.isCore && VOCABULARY.accessories.has(one.term.text))),
  sharedAfterCore: ({ terms }) => sum(terms, ({ term, twin }) => (twin?.term.isCore && !term.isCore ? term.rarity : 0)),
  contradictedNumbers: ({ contradicted }) => count(contradicted, 'number'),
  contradictedQuantities: ({ contradicted }) => count(contradicted, 'quantity'),
  worstCapacity: ({ terms, contradicted }) =>
    most(terms, (one) => (one.term.amount?.measure === 'GB' ? 1 + one.found + Number(contradicted.includes(one)) : 0)),

  codes: ({ profile }) => profile.codes.length,
  mainCode: (side) => whereIs(side.profile.codes[0], side),
  mainCodeLength: ({ profile }) => profile.codes[0]?.length ?? 0,
  mainCodeShare: (side) => {
    const [code] = side.profile.codes;
    return code ? pieceOf(code, side).length / code.length : NONE;
  },
  longestCodePiece: (side) =>
    most(side.profile.codes, (code) => {
      const piece = side.sharedCodes.includes(code) ? code : pieceOf(code, side);
      return /\d/.test(piece) ? piece.length : 0;
    }),
  longestSharedCode: ({ sharedCodes }) => most(sharedCodes, lengthOf),
  longestMissingCode: ({ missingCodes }) => most(missingCodes, lengthOf),
  ownCode: (side) => whereIs(side.profile.ownCode, side),
  rarestSharedCode: ({ sharedCodes }) => most(sharedCodes, rarityOf),
  longestRareSharedCode: ({ sharedCodes }) => most(sharedCodes, (code) => (rarityOf(code) === 1 ? code.length : 0)),
  partNumber: (side) => whereIs(side.profile.mpn, side),
  brand: ({ profile: { brand }, other }) => {
    if (!brand) return NONE;
    if (other.letters.includes(brand) || other.brand?.includes(brand)) return 2;
    return longestPiece(brand, `${other.letters} ${other.detailLetters}`).length / brand.length;
  },
} satisfies Record<string, (side: Side) => number>;
