// What the rankers choose once a site's boilerplate is out of the running.
import type { ProductArea } from '../product/area/product-area.js';
import { readDeclared } from '../product/declared/read-declared.js';
import { descriptionCandidates } from '../product/description/candidates.js';
import { descriptionRanker } from '../product/description/ranker.js';
import type { Found } from '../product/found.js';
import { nameCandidates } from '../product/name/candidates.js';
import { nameRanker } from '../product/name/ranker.js';
import { shareIn, wordSetOf } from '../product/overlap.js';
import { chanceOfNone, type Ranked } from '../product/ranker.js';
import { hashOfLine } from './places.js';

function bestOf<Candidate extends Pick<Found<string>, 'element'>>(
  ranked: Ranked<Candidate>[],
  textOf: (candidate: Candidate) => string,
): Found<string> | undefined {
  const [best] = ranked;
  if (!best || best.probability < chanceOfNone(ranked)) return undefined;
  const text = textOf(best.candidate);
  return { value: text, text, element: best.candidate.element, method: 'template', confidence: best.probability };
}

export async function nextBestName(
  { page, name }: ProductArea,
  boilerplate: number[],
): Promise<Found<string> | undefined> {
  const shared = wordSetOf(name);
  const candidates = nameCandidates(page).filter(
    ({ text, words, element }) => element && !boilerplate.includes(hashOfLine(text)) && shareIn(words, shared) < 1,
  );
  return bestOf(await nameRanker.rank(candidates), ({ text }) => text);
}

export async function nextBestDescription(
  area: ProductArea,
  boilerplate: number[],
): Promise<Found<string> | undefined> {
  const candidates = descriptionCandidates(area, readDeclared(area.page, area.name).items).filter(
    ({ value, place }) => place && value.split('\n').some((line) => !boilerplate.includes(hashOfLine(line))),
  );
  return bestOf(await descriptionRanker.rank(candidates), ({ value }) => value);
}
