import type { PageKind } from '../../src/sieve/types.js';
import { type Outcome, wholeSites } from './outcomes.js';

const CALIBRATION_BINS = 10;

function rounded(figure: number): number | undefined {
  return Number.isNaN(figure) ? undefined : Number(figure.toFixed(3));
}

function score(
  outcomes: Outcome[],
  kind: PageKind,
  says: (outcome: Outcome) => boolean,
): Record<'f1' | 'precision' | 'recall', number | undefined> {
  const judged = outcomes.filter(({ kinds }) => kinds.length === 1 || !kinds.includes(kind));
  const expected = judged.filter(({ kinds }) => kinds.includes(kind));
  if (expected.length === 0) return { f1: undefined, precision: undefined, recall: undefined };
  const [given, right] = [judged.filter(says).length, expected.filter(says).length];
  return {
    f1: rounded((2 * right) / (expected.length + given)),
    precision: rounded(right / given),
    recall: rounded(right / expected.length),
  };
}

/** The mean gap between the stated probability of a product and how often it is one, over bins of that probability. */
function calibrationError(outcomes: Outcome[]): number {
  const binOf = ({ verdict }: Outcome): string => String(Math.floor(verdict.probabilities.product * CALIBRATION_BINS));
  const gaps = [...Map.groupBy(outcomes, binOf).values()].map((bin) =>
    bin.reduce((gap, { verdict, kinds }) => gap + verdict.probabilities.product - Number(kinds.includes('product')), 0),
  );
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / outcomes.length;
}

function figuresOf(outcomes: Outcome[]): Record<string, number> {
  const product = score(outcomes, 'product', ({ settled }) => settled === 'product');
  const figures = {
    pages: outcomes.length,
    'path F1': score(outcomes, 'product', ({ builtInPath }) => builtInPath === 'product').f1,
    'URL F1': score(outcomes, 'product', ({ byUrl }) => byUrl === 'product').f1,
    'page F1': score(outcomes, 'product', ({ verdict }) => verdict.kind === 'product').f1,
    'product F1': product.f1,
    precision: product.precision,
    recall: product.recall,
    'listing F1': score(outcomes, 'listing', ({ settled }) => settled === 'listing').f1,
    'calibration error': rounded(calibrationError(outcomes)),
  };
  return Object.fromEntries(
    Object.entries(figures).filter((entry): entry is [string, number] => entry[1] !== undefined),
  );
}

export function printFigures(outcomes: Outcome[]): void {
  const judged = outcomes.filter(({ ambiguous }) => !ambiguous);
  const groups = [...Map.groupBy(judged, ({ set }) => set), ...wholeSites(judged)];
  console.table(Object.fromEntries(groups.map(([name, pages]) => [name, figuresOf(pages)])));
}

export function printErrors(outcomes: Outcome[]): void {
  for (const { ambiguous, kinds, settled, verdict, set, address } of outcomes) {
    if (ambiguous || kinds.includes(settled)) continue;
    console.log(
      [set, `is ${kinds.join('|')}`, `got ${settled}`, verdict.probabilities.product.toFixed(2), address].join('\t'),
    );
  }
}
