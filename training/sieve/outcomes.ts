import { likeliestKind, probabilitiesOf } from '../../src/sieve/probabilities.js';
import { settleKinds } from '../../src/sieve/site-sieve.js';
import type { PageKind, Verdict } from '../../src/sieve/types.js';
import { type ModelAnswers, verdictOf } from '../../src/sieve/verdict.js';
import type { Example } from './examples.js';

export interface Outcome extends Example {
  byUrl: PageKind;
  verdict: Verdict;
  /** After the site's evidence, where the whole site is known. */
  settled: PageKind;
}

export function wholeSites(outcomes: Outcome[]): Map<string, Outcome[]> {
  const known = outcomes.filter(({ wholeSite }) => wholeSite);
  return Map.groupBy(known, ({ site }) => site);
}

/** Takes the models' answers through the rest of the sieve, as a crawl would. */
export function outcomesOf(examples: Example[], answers: ModelAnswers[]): Outcome[] {
  const outcomes = examples.map((example, index): Outcome => {
    const answer = answers[index] as ModelAnswers;
    const verdict = verdictOf(example, answer);
    return { ...example, byUrl: likeliestKind(probabilitiesOf(answer.url)), verdict, settled: verdict.kind };
  });
  for (const pages of wholeSites(outcomes).values()) {
    const settled = settleKinds(pages.map(({ address, verdict, links }) => ({ url: address, verdict, links })));
    for (const [index, page] of pages.entries()) page.settled = settled[index]?.kind ?? page.settled;
  }
  return outcomes;
}
