import type { Page } from '../../src/page/model.js';
import { labelledPages } from '../labelled-pages.js';
import { type Candidates, type Field, labelOf, scoreOf, type Value } from './fields.js';
import { plain, VIEWS, withoutPrice } from './views.js';

/** One choice to learn from: a page's candidates for a field, in one view. */
export interface Example extends Candidates {
  /** The labelled folder, or `self-labelled` where the page's structured data gave the answer. */
  set: string;
  id: string;
  site: string;
  view: string;
  expected: Value[];
  /** How right each candidate is, from 0 to 1. The last is for choosing none. */
  scores: number[];
}

type Lesson = Omit<Example, 'set' | 'id' | 'site'>;

async function lessonsOf(page: Page, field: Field, expected: Value[], isLabelled: boolean): Promise<Lesson[]> {
  const lessonOf = (view: string, candidates: Candidates, right: Value[]): Lesson => {
    const scores = candidates.values.map((value) => Math.max(0, ...right.map((answer) => scoreOf(value, answer))));
    return { ...candidates, view, expected: right, scores: [...scores, Number(right.length === 0)] };
  };
  const lessons: Lesson[] = [];
  for (const [view, change] of Object.entries(VIEWS)) {
    const seen = change(page);
    if (isLabelled || seen !== page) lessons.push(lessonOf(view, await field.candidatesOf(seen), expected));
  }
  if (typeof expected[0] !== 'number') return lessons;
  // Few labelled pages lack a price, so nothing else would teach that a page's other sums are not it.
  for (const [view, seen] of Object.entries({ 'price not shown': page, 'no price': plain(page) })) {
    const candidates = await field.candidatesOf(withoutPrice(seen, expected));
    lessons.push(
      lessonOf(
        view,
        candidates,
        expected.filter((amount) => candidates.values.includes(amount)),
      ),
    );
  }
  return lessons;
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
      const lessons = await lessonsOf(page, field, expected, label !== undefined);
      byPage.set(
        id,
        lessons.map((lesson) => ({ ...lesson, set: label ? set : 'self-labelled', id, site })),
      );
    }
  }
  return [...byPage.values()].flat();
}
