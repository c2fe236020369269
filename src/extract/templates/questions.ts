// Which pages a model is asked about.
import { compareText, countIn, sumOf } from '../../collections.js';
import { doubtsOf } from './guide.js';
import type { SketchedPage } from './learn.js';
import type { Doubt, PageTemplate } from './types.js';

/** Two answers that agree teach a template. The third is for when they do not. */
const EXAMPLES = { needed: 2, most: 3 };
const ASKED_SHARE = 0.06;

/** How many of a site's product pages `auto` may ask about. */
export const allowanceFor = (productPages: number): number =>
  Math.max(EXAMPLES.needed, Math.floor(ASKED_SHARE * productPages));

/** A template's pages that are in doubt, those whose doubts most others share first. */
function doubtedFirst<Page extends SketchedPage>(pages: Page[], template: PageTemplate | undefined): Page[] {
  const counts = new Map<Doubt, number>();
  const doubted = pages.map((page) => ({ page, doubts: doubtsOf(page.sketch, template) }));
  for (const { doubts } of doubted) for (const doubt of doubts) countIn(counts, doubt);
  return doubted
    .map(({ page, doubts }) => ({ page, weight: sumOf(doubts, (doubt) => counts.get(doubt) ?? 0) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight || compareText(a.page.id, b.page.id))
    .map(({ page }) => page);
}

/** The pages whose answers teach their templates, in the order in which they are worth a call. */
export function chooseExamples<Page extends SketchedPage>(groups: Page[][], templates: PageTemplate[]): Page[] {
  const doubted = groups.map((pages, at) => doubtedFirst(pages, templates[at])).sort((a, b) => b.length - a.length);
  return [
    ...doubted.flatMap((pages) => pages.slice(0, EXAMPLES.needed)),
    ...doubted.flatMap((pages) => pages.slice(EXAMPLES.needed, EXAMPLES.most)),
  ];
}
