// Refits the sieve's two models into models/, and prints their figures, cross-validated by site.
import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { SluiceError } from '../../src/errors.js';
import { disableTelemetry } from '../../src/inference/load-model.js';
import { packagePath } from '../../src/package.js';
import { TERM_BUCKETS } from '../../src/sieve/url-terms.js';
import { type ModelAnswers, URL_WEIGHT } from '../../src/sieve/verdict.js';
import { runPython } from '../python.js';
import { readExamples } from './examples.js';
import { outcomesOf } from './outcomes.js';
import { printErrors, printFigures } from './report.js';

interface Options {
  errors?: boolean;
  compareEncoder?: boolean;
}

function train(folders: string[], { errors, compareEncoder }: Options, scratch: string): void {
  const examples = readExamples(folders);
  const [dump, heldOut] = [join(scratch, 'examples.json'), join(scratch, 'held-out.json')];
  writeFileSync(dump, JSON.stringify({ termBuckets: TERM_BUCKETS, urlWeight: URL_WEIGHT, examples }));
  if (compareEncoder) {
    disableTelemetry();
    runPython('compare_sieve_encoder.py', [dump]);
    return;
  }
  runPython('fit_sieve.py', [dump, heldOut, packagePath('models')]);
  const outcomes = outcomesOf(examples, JSON.parse(readFileSync(heldOut, 'utf8')) as ModelAnswers[]);
  if (errors) printErrors(outcomes);
  printFigures(outcomes);
}

const command = new Command('npm run train:sieve --')
  .argument('<folders...>', 'labelled pages or sites')
  .option('--errors', 'list the pages that cross-validation gets wrong')
  .option('--compare-encoder', 'compare a pretrained encoder with the trees, and save no model')
  .parse();
using scratch = mkdtempDisposableSync(join(tmpdir(), 'sluice-sieve-'));
try {
  train(command.args, command.opts<Options>(), scratch.path);
} catch (error) {
  if (!(error instanceof SluiceError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
