import { askUrlModel } from './models.js';
import { builtInAnswer, readPath, userAnswer } from './path-segments.js';
import { type Answers, probabilitiesOf } from './probabilities.js';
import type { ExtraSegments } from './types.js';
import { urlFeatures } from './url-terms.js';

/** The path's answer picks a third of the scale, and the URL model the place within it. */
const TIERS = { cleared: 0, unknown: 1, product: 2 };
/** A listing holds no product page, but leads to many. */
const LISTING_WORTH = 0.8;

/** How early each address should be fetched, from 0 (last) to 1 (first). None is ruled out. */
export async function rankUrls(urls: string[], segments?: ExtraSegments): Promise<number[]> {
  const addresses = urls.map((url) => ({ url, path: readPath(url) }));
  const answers = await askUrlModel(addresses.map(({ path }) => urlFeatures(path)));
  return addresses.map(({ url, path }, index) => {
    const tier = TIERS[userAnswer(url, segments) ?? builtInAnswer(path) ?? 'unknown'];
    const { product, listing } = probabilitiesOf(answers[index] as Answers);
    return (tier + product + LISTING_WORTH * listing) / 3;
  });
}
