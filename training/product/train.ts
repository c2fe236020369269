// Refits the rankers of names, descriptions and prices into models/, and prints their figures, cross-validated by site.
import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { SluiceError, UsageError } from '../../src/errors.js';
import { packagePath } from '../../src/package.js';
import { runPython } from '../python.js';
import { type Example, readExamples } from './examples.js';
import { FIELDS, type Field } from './fields.js';

/** The picks are indexes of candidates, one for each example. */
interface Fit {
  strength: number;
  weights: number[];
  byPriors: number[];
  heldOut: number[];
}

function fit({ ranker }: Field, examples: Example[]): Fit {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'sluice-product-'));
  const [input, output] = [join(scratch.path, 'examples.json'), join(scratch.path, 'fit.json')];
  writeFileSync(input, JSON.stringify({ priors: Object.values(ranker.features).map(([prior]) => prior), examples }));
  runPython('fit_product.py', [input, output, packagePath('models', ranker.file)]);
  return JSON.parse(readFileSync(output, 'utf8')) as Fit;
}

function printFigures({ ranker }: Field, examples: Example[], { strength, weights, byPriors, heldOut }: Fit): void {
  const groupOf = ({ set, view }: Example): string => `${ranker.field}: ${set}, ${view}`;
  const rows = [...new Set(examples.map(groupOf))].map((group) => {
    const members = [...examples.entries()].filter(([, example]) => groupOf(example) === group);
    const mean = (score: (example: Example, index: number) => number | undefined): number =>
      Number(
        (members.reduce((sum, [index, example]) => sum + (score(example, index) ?? 0), 0) / members.length).toFixed(3),
      );
    const figures = {
      pages: members.length,
      'priors alone': mean(({ scores }, index) => scores[byPriors[index] ?? 0]),
      'cross-validated': mean(({ scores }, index) => scores[heldOut[index] ?? 0]),
      'best candidate': mean(({ scores }) => Math.max(...scores)),
    };
    return [group, figures];
  });
  console.table(Object.fromEntries(rows));
  console.log(`Weights, at a prior strength of ${strength}:`);
  console.log(
    Object.keys(ranker.features)
      .map((name, index) => `${name} ${weights[index]?.toFixed(1)}`)
      .join(', '),
  );
}

function printErrors(examples: Example[], { heldOut }: Fit): void {
  const brief = (value: unknown): string => JSON.stringify(value ?? null).slice(0, 90);
  for (const [index, { id, view, expected, values, scores }] of examples.entries()) {
    const pick = heldOut[index] ?? 0;
    const score = scores[pick] ?? 0;
    if (score < 0.7)
      console.log([id, view, score.toFixed(2), `is ${brief(expected[0])}`, `got ${brief(values[pick])}`].join('\t'));
  }
}

try {
  const options = { errors: { type: 'boolean' }, only: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  const fields = FIELDS.filter(({ ranker }) => (values.only ?? ranker.field) === ranker.field);
  if (positionals.length === 0 || fields.length === 0) {
    throw new UsageError('Usage: npm run train:product -- [--errors] [--only name|description|price] FOLDER…');
  }
  for (const field of fields) {
    const examples = await readExamples(positionals, field);
    if (examples.length === 0) throw new UsageError(`No product page in these folders has a ${field.ranker.field}.`);
    const result = fit(field, examples);
    if (values.errors) printErrors(examples, result);
    printFigures(field, examples, result);
  }
} catch (error) {
  if (!(error instanceof SluiceError)) throw error;
  console.error(error.message);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
