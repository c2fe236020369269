import type { ProductArea } from '../area/product-area.js';
import type { Declared } from '../declared/read-declared.js';
import type { Found } from '../found.js';
import { likeness } from '../overlap.js';
import { chanceOfNone, totalProbability } from '../ranker.js';
import { descriptionCandidates } from './candidates.js';
import { descriptionRanker } from './ranker.js';

/** Candidates this alike are cuts of one text. */
const SAME_TEXT = 0.6;

export async function readDescription(area: ProductArea, { items }: Declared): Promise<Found<string> | undefined> {
  const ranked = await descriptionRanker.rank(descriptionCandidates(area, items));
  const best = ranked[0]?.candidate;
  if (!best) return undefined;
  const confidence = totalProbability(ranked, ({ words }) => likeness(words, best.words) >= SAME_TEXT);
  if (confidence < chanceOfNone(ranked)) return undefined;
  return { value: best.value, method: best.method, text: best.value, element: best.element, confidence };
}
