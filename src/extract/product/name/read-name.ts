import type { Page } from '../../../page/model.js';
import type { Found } from '../found.js';
import { likeness, SAME_NAME } from '../overlap.js';
import { totalProbability } from '../ranker.js';
import { nameCandidates } from './candidates.js';
import { nameRanker } from './ranker.js';

/** Its element is where the page shows the name, even when the wording comes from elsewhere. */
export async function readName(page: Page): Promise<Found<string> | undefined> {
  const ranked = await nameRanker.rank(nameCandidates(page));
  const best = ranked[0]?.candidate;
  if (!best) return undefined;
  const isSame = ({ words }: typeof best): boolean => likeness(words, best.words) >= SAME_NAME;
  const shown = ranked.find(({ candidate }) => candidate.element && isSame(candidate))?.candidate;
  const confidence = totalProbability(ranked, isSame);
  return { value: best.text, method: best.method, text: best.text, element: shown?.element, confidence };
}
