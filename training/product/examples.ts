import { labelledPages } from '../labelled-pages.js';
import { type Candidates, type Field, labelOf, scoreOf } from './fields.js';
import { VIEWS } from './views.js';

/** One choice to learn from: a page's candidates for a field, in one view. */
export interface Example extends Candidates {
  /** The labelled folder, or `self-labelled` where the page's structured data gave the answer. */
  set: string;
  id: string;
  site: string;
  view: string;
  expected: (string | number)[];
  /** How right each candidate is, from 0 to 1. The last is for choosing none. */
  scores: number[];
}

export async function readExamples(folders: string[], field: Field): Promise<Example[]> {
  // A page that is in two folders counts once, by its label if it has one.
  const byPage = new Map<string, Example[]>();
  for (const folder of folders) {
    for (const { set, id, site, kinds, gold, page } of labelledPages(folder)) {
      if (!kinds.includes('product') || gold.ambiguous) continue;
      const label = labelOf(gold, field.ranker.field);
      if (!label && byPage.has(id)) continue;
      const expected = label ?? [(await field.confirmedValue(page)) ?? []].flat();
      if (!label && expected.length === 0) continue;

      const examples: Example[] = [];
      for (const [view, change] of Object.entries(VIEWS)) {
        const seen = change(page);
        if (!label && seen === page) continue;
        const { values, rows } = await field.candidatesOf(seen);
        const scores = values.map((value) => Math.max(0, ...expected.map((right) => scoreOf(value, right))));
        scores.push(Number(expected.length === 0));
        examples.push({ set: label ? set : 'self-labelled', id, site, view, expected, values, rows, scores });
      }
      byPage.set(id, examples);
    }
  }
  return [...byPage.values()].flat();
}
