// What the model sees of a pair. Refit the model after any change to it.
import { Found } from './alignment.js';
import { overlapOf } from './bag.js';
import { coloursClash, differInColourLetters, mayBeColour } from './colours.js';
import type { Comparison, Side } from './comparison.js';
import { MOST_CUES, writeCues } from './cues.js';
import { sharedIdentifier } from './identifiers.js';
import { priceRatio, priceSpread } from './prices.js';
import type { Profile } from './profile.js';
import { most, NONE, rarity, SIDE_FEATURES, sum, weight } from './side-features.js';
import { commonPrefix, isAbbreviated, longestPiece } from './spelling.js';
import type { Term } from './terms.js';

/** How much of the shorter text the other has in one piece. */
function likeness(a: string | undefined, b: string | undefined): number {
  return a && b ? longestPiece(a, b).length / Math.min(a.length, b.length) : NONE;
}

function missingSwaps({ swaps }: Comparison): [Term, Term][] {
  return swaps
    .filter(([a, b]) => a.found === Found.missing && b.found === Found.missing)
    .map(([a, b]) => [a.term, b.term]);
}

function numberFor(answer: boolean | undefined): number {
  return answer === undefined ? NONE : Number(answer);
}

type PairFeature = (comparison: Comparison, a: Profile, b: Profile) => number;

const PAIR_FEATURES: Record<string, PairFeature> = {
  sharedWeight: ({ sides: [{ shared }] }) => sum(shared, weight),
  rarestShared: ({ sides: [{ shared }] }) => most(shared, rarity),
  inOrder: ({ sides: [{ terms }] }) =>
    sum(terms, ({ twin, place }) => Number(!!twin && terms[place + 1]?.twin?.place === twin.place + 1)) /
    (terms.length || 1),
  commonStart: (_, a, b) => commonPrefix(a.letters, b.letters),
  commonStartShare: (_, a, b) =>
    commonPrefix(a.letters, b.letters) / (Math.min(a.letters.length, b.letters.length) || 1),

  contradictions: ({ sides: [a, b] }) => a.contradicted.length + b.contradicted.length,
  swappedNumbers: (pair) => missingSwaps(pair).filter(([a, b]) => a.kind !== 'word' && b.kind !== 'word').length,
  swappedWords: (pair) =>
    most(missingSwaps(pair), ([a, b]) =>
      a.kind === 'word' && b.kind === 'word' && a.isCore && b.isCore ? Math.min(a.rarity, b.rarity) : 0,
    ),
  coloursClash: (_, a, b) => numberFor(coloursClash(a, b)),

  codeLikeness: ({ codeDifferences: [near] }) => near?.likeness ?? NONE,
  codePrefix: ({ codeDifferences: [near] }) => near?.prefix ?? NONE,
  codeSuffix: ({ codeDifferences: [near] }) => near?.suffix ?? NONE,
  shorterRest: ({ codeDifferences: [near] }) => (near ? Math.min(near.rests[0].length, near.rests[1].length) : NONE),
  longerRest: ({ codeDifferences: [near] }) => (near ? Math.max(near.rests[0].length, near.rests[1].length) : NONE),
  restsWithDigits: ({ codeDifferences: [near] }) => near?.rests.filter((rest) => /\d/.test(rest)).length ?? NONE,
  restsAlike: ({ codeDifferences: [near] }) => (near ? Number(isAbbreviated(...near.rests)) : NONE),
  restIsOthersColour: ({ codeDifferences: [near] }, a, b) =>
    near ? Math.max(numberFor(mayBeColour(near.rests[0], b)), numberFor(mayBeColour(near.rests[1], a))) : NONE,
  restsAreColours: ({ codeDifferences: [near] }, a, b) => numberFor(near && differInColourLetters(near, a, b)),
  identified: (_, a, b) => Number(sharedIdentifier(a, b) !== undefined),
  partNumbers: (_, a, b) => likeness(a.mpn, b.mpn),
  brands: (_, a, b) => likeness(a.brand, b.brand),

  priceRatio: (_, a, b) => priceRatio(a, b) ?? NONE,
  priceSpread: (_, a, b) => priceSpread(a, b) ?? NONE,
};

/** Trees find it hard to see that both sides, or either, have something. So these are also given combined. */
const COMBINED: [keyof typeof SIDE_FEATURES, (a: number, b: number) => number][] = [
  ['shareSame', (a, b) => a * b],
  ['shareTraced', (a, b) => a * b],
  ['missing', Math.min],
  ['missingFromCore', Math.min],
  ['firstGap', Math.min],
  ['editions', Math.max],
  ['longestMissingCode', Math.min],
  ['longestSharedCode', Math.max],
  ['rarestSharedCode', Math.max],
  ['mainCodeShare', Math.max],
  ['longestCodePiece', Math.max],
];
const BAGS = ['trigrams', 'details', 'words'] as const;

const sideFeatures = Object.entries<(side: Side) => number>(SIDE_FEATURES).map(([name, measure]) => ({
  measure,
  combine: COMBINED.find(([combined]) => combined === name)?.[1],
}));
const pairFeatures = Object.values(PAIR_FEATURES);

/** A row holds this many measures, and then the pair's cues. */
export const MEASURES: number = 2 * sideFeatures.length + COMBINED.length + 3 * BAGS.length + pairFeatures.length;
export const ROW_WIDTH: number = MEASURES + MOST_CUES;

function writeRow(comparison: Comparison, row: Float32Array): void {
  const [left, right] = comparison.sides;
  let at = 0;
  for (const { measure, combine } of sideFeatures) {
    const a = (row[at++] = measure(left));
    const b = (row[at++] = measure(right));
    if (combine) row[at++] = combine(a, b);
  }
  for (const bag of BAGS) {
    const [a, b] = overlapOf(left.profile[bag], right.profile[bag]) ?? [NONE, NONE];
    row[at++] = a;
    row[at++] = b;
    row[at++] = a === NONE ? NONE : a * b;
  }
  for (const measure of pairFeatures) row[at++] = measure(comparison, left.profile, right.profile);
  writeCues(comparison, row.subarray(at));
}

/** The model's input: a row for each pair. */
export function featuresOf(comparisons: Comparison[]): Float32Array {
  const rows = new Float32Array(comparisons.length * ROW_WIDTH);
  comparisons.forEach((comparison, i) => writeRow(comparison, rows.subarray(i * ROW_WIDTH, (i + 1) * ROW_WIDTH)));
  return rows;
}
