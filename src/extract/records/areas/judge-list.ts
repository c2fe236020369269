import { shareOf, uniqueBy } from '../../../collections.js';
import type { Page } from '../../../page/model.js';
import { type Run, textIn } from '../run.js';
import { pictureCounter } from './pictures.js';
import { ownLinks } from './record-links.js';

const MAX_JUDGED = 30;
const MAX_JUDGED_CHARS = 500;
/** Many cars of a list may be sold, and have no price. Without pictures, most members must have one. */
const LEAST_PIVOT_SHARE = { pictured: 0.15, otherwise: 0.6 };
/** A flat may be no more than figures under the same labels as the next. A filter's choice is a line or two. */
const LEAST_LINES = 4;
const WORD = /\p{L}{2,}/gu;

export interface ListTraits {
  isLinked: boolean;
  isPictured: boolean;
}

function traitsOfSample(page: Page, sample: Run[]): ListTraits & { distinct: Run[] } {
  const references = ownLinks(page, sample).map((link) => link?.reference);
  // A carousel repeats its slides, so that it can loop.
  const distinct = uniqueBy(sample, (run) => `${references[sample.indexOf(run)]} ${textIn(page, run)}`);
  return {
    distinct,
    isLinked: new Set(references.filter(Boolean)).size >= Math.max(Math.min(2, sample.length), distinct.length / 2),
    isPictured: shareOf(distinct, pictureCounter(page)) >= 0.5,
  };
}

export function listTraitsOf(page: Page, runs: Run[]): ListTraits {
  const { isLinked, isPictured } = traitsOfSample(page, runs.slice(0, MAX_JUDGED));
  return { isLinked, isPictured };
}

/** Whether most members have words beyond figures and the words that they all repeat. */
function haveOwnWords(page: Page, runs: Run[]): boolean {
  const words = runs.map((run) => new Set(textIn(page, run).slice(0, MAX_JUDGED_CHARS).toLowerCase().match(WORD)));
  const isOwn = (word: string): boolean => shareOf(words, (other) => other.has(word)) <= 0.5;
  return shareOf(words, (own) => [...own].some(isOwn)) >= 0.6;
}

/** Undefined for what is no list of things: menus, filters and price tables repeat too. */
export function judgeList(page: Page, runs: Run[], pivotsIn: (run: Run) => number): ListTraits | undefined {
  const pivotShare = shareOf(runs, pivotsIn);
  if (pivotShare < LEAST_PIVOT_SHARE.pictured) return undefined;
  const { distinct, ...traits } = traitsOfSample(page, runs.slice(0, MAX_JUDGED));
  if (distinct.length < 2) return undefined;
  if (traits.isLinked && traits.isPictured) return traits;
  const isRegular = pivotShare >= LEAST_PIVOT_SHARE.otherwise && (traits.isLinked || distinct.length > 2);
  const areOfFigures =
    traits.isLinked && distinct.every((run) => textIn(page, run).split('\n', LEAST_LINES).length === LEAST_LINES);
  return isRegular && (areOfFigures || haveOwnWords(page, distinct)) ? traits : undefined;
}
