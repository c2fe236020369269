// Refits the pair model and its table of words into models/. With --cross-validate it also prints each set's figures.

import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { memoized } from '../../src/collections.js';
import { SluiceError, UsageError } from '../../src/errors.js';
import { hashOf } from '../../src/hash.js';
import type { Offer } from '../../src/offers/offer.js';
import { offerRecorder } from '../../src/offers/offer-records.js';
import { packagePath } from '../../src/package.js';
import { compare } from '../../src/resolve/match/comparison.js';
import { featuresOf, MEASURES } from '../../src/resolve/match/features.js';
import { MODEL_FILE } from '../../src/resolve/match/judge.js';
import { profileOf } from '../../src/resolve/match/profile.js';
import { runPython } from '../python.js';
import { type Example, readExamples, writeRarities } from './examples.js';
import { madeExamples } from './made-examples.js';

/** One benchmark pair in seven is a match, and more of the candidates that blocking finds are. */
const MATCH_WEIGHT = 1.8;
const MADE = 'made';
const MADE_WEIGHT = 0.2;

interface Weighted extends Example {
  set: string;
  weight: number;
}

function weighted(folder: string): Weighted[] {
  const set = basename(folder);
  return readExamples(folder).map((example) => ({ ...example, set, weight: example.match ? MATCH_WEIGHT : 1 }));
}

/** Gives each example's score from a model that has not seen it, if asked to. */
function fit(examples: Weighted[], crossValidates: boolean): number[] {
  const recordOf = offerRecorder();
  const profile = memoized((offer: Offer) => profileOf(recordOf(offer).content));
  const dump = {
    measures: MEASURES,
    labels: examples.map(({ match }) => Number(match)),
    weights: examples.map(({ weight }) => weight),
    isMade: examples.map(({ set }) => set === MADE),
    offers: examples.map(({ left, right }) => [hashOf(left.name), hashOf(right.name)]),
  };
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'sluice-match-'));
  const [input, rows, output] = [
    join(scratch.path, 'examples.json'),
    join(scratch.path, 'rows.f32'),
    join(scratch.path, 'out.json'),
  ];
  writeFileSync(input, JSON.stringify(dump));
  writeFileSync(rows, featuresOf(examples.map(({ left, right }) => compare(profile(left), profile(right)))));
  runPython('fit_match.py', [input, rows, packagePath('models', MODEL_FILE), ...(crossValidates ? [output] : [])]);
  return crossValidates ? (JSON.parse(readFileSync(output, 'utf8')) as number[]) : [];
}

function printFigures(examples: Weighted[], scores: number[]): void {
  const outcomes = examples.map(({ set, match }, i) => ({ set, match, isLikely: (scores[i] ?? 0) >= 0.5 }));
  const rows = [...Map.groupBy(outcomes, ({ set }) => set)].map(([set, members]) => {
    const expected = members.filter(({ match }) => match).length;
    const given = members.filter(({ isLikely }) => isLikely);
    const f1 = (2 * given.filter(({ match }) => match).length) / (expected + given.length);
    return [set, { pairs: members.length, 'cross-validated F1': Number(f1.toFixed(3)) }];
  });
  console.table(Object.fromEntries(rows));
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { 'cross-validate': { type: 'boolean' } },
  });
  if (positionals.length === 0) throw new UsageError('Usage: npm run train:match -- [--cross-validate] FOLDER…');
  const labelled = positionals.flatMap(weighted);
  writeRarities(labelled);
  const made = madeExamples(labelled).map((example) => ({ ...example, set: MADE, weight: MADE_WEIGHT }));
  const examples = [...labelled, ...made];
  const scores = fit(examples, values['cross-validate'] ?? false);
  if (scores.length > 0) printFigures(examples, scores);
} catch (error) {
  if (!(error instanceof SluiceError)) throw error;
  console.error(error.message);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
