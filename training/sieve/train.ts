// Refits the sieve's two models into models/, and prints their figures, cross-validated by site.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { SluiceError, UsageError } from '../../src/errors.js';
import { packagePath } from '../../src/package.js';
import { TERM_BUCKETS } from '../../src/sieve/url-terms.js';
import { URL_WEIGHT } from '../../src/sieve/weigh-stages.js';
import { runPython } from '../python.js';
import { type Example, readExamples } from './examples.js';
import { type HeldOutAnswers, outcomesOf, printErrors, printFigures } from './report.js';

function fit(examples: Example[]): HeldOutAnswers[] {
  const scratch = mkdtempSync(join(tmpdir(), 'sluice-sieve-'));
  const [input, output] = [join(scratch, 'examples.json'), join(scratch, 'held-out.json')];
  try {
    writeFileSync(input, JSON.stringify({ termBuckets: TERM_BUCKETS, urlWeight: URL_WEIGHT, examples }));
    runPython('fit_sieve.py', [input, output, packagePath('models')]);
    return JSON.parse(readFileSync(output, 'utf8')) as HeldOutAnswers[];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

try {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { errors: { type: 'boolean' } } });
  if (positionals.length === 0) throw new UsageError('Usage: npm run train:sieve -- [--errors] FOLDER…');
  const examples = readExamples(positionals);
  const outcomes = outcomesOf(examples, fit(examples));
  if (values.errors) printErrors(outcomes);
  printFigures(outcomes);
} catch (error) {
  if (!(error instanceof SluiceError)) throw error;
  console.error(error.message);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
