import { type Answers, likeliest, probabilitiesOf } from '../../src/sieve/probabilities.js';
import { mayBeListing, settleKinds } from '../../src/sieve/settle-kinds.js';
import type { PageKind, Verdict } from '../../src/sieve/types.js';
import { weighStages } from '../../src/sieve/weigh-stages.js';
import type { Example } from './examples.js';

/** What the models say of a page when they are fitted without its site. */
export interface HeldOutAnswers {
  url: Answers;
  html: Answers;
}

export interface Outcome extends Example {
  byUrl: PageKind;
  verdict: Verdict;
  /** After the site's evidence, where the whole site is known. */
  settled: PageKind;
}

const CALIBRATION_BINS = 10;

function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

function wholeSites(outcomes: Outcome[]): Map<string, Outcome[]> {
  return groupBy(
    outcomes.filter(({ wholeSite }) => wholeSite),
    ({ site }) => site,
  );
}

/** Takes the held-out answers through the rest of the sieve, as a crawl would. */
export function outcomesOf(examples: Example[], answers: HeldOutAnswers[]): Outcome[] {
  const outcomes = examples.map((example, index): Outcome => {
    const { url, html } = answers[index] as HeldOutAnswers;
    const decision = weighStages({ builtInPath: example.builtInPath, url, html });
    const verdict = { ...decision, template: example.template, shows: mayBeListing(decision) ? example.shows : [] };
    return { ...example, byUrl: likeliest(probabilitiesOf(url)), verdict, settled: verdict.kind };
  });
  for (const pages of wholeSites(outcomes).values()) {
    const settled = settleKinds(pages.map(({ address, verdict, links }) => ({ url: address, verdict, links })));
    for (const [index, page] of pages.entries()) page.settled = settled[index]?.kind ?? page.settled;
  }
  return outcomes;
}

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
  const gaps = [...groupBy(outcomes, binOf).values()].map((bin) =>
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
  const groups = [...groupBy(judged, ({ set }) => set), ...wholeSites(judged)];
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
