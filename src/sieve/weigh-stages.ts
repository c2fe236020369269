import type { PathAnswer } from './path-segments.js';
import { type Answers, likeliest, logit, probabilitiesOf, reweigh, sigmoid } from './probabilities.js';
import type { KindProbabilities, SieveStage, Verdict } from './types.js';

/** What each stage made of a page. */
export interface StageAnswers {
  builtInPath: PathAnswer | undefined;
  userPath?: PathAnswer;
  url: Answers;
  html: Answers;
}

/** The HTML model sees the path's sections too, so the URL's words add little. It is calibrated with this weight. */
export const URL_WEIGHT = 0.15;

/** A user knows their sites: only a page that is plainly something else overrules their segment. */
const USER_FACTORS: Record<PathAnswer, KindProbabilities> = {
  product: { product: 300, listing: 20, other: 1 },
  cleared: { product: 1, listing: 1, other: 300 },
};

const KIND_OF_ANSWER = { product: 'product', cleared: 'other' };

function withUrl(html: number, url: number): number {
  return sigmoid(logit(html) + URL_WEIGHT * logit(url));
}

/** Every stage is heard, so that a later one can overrule an early yes or no. */
export function weighStages({
  builtInPath,
  userPath,
  url,
  html,
}: StageAnswers): Pick<Verdict, 'kind' | 'stage' | 'probabilities'> {
  const fitted = probabilitiesOf([withUrl(html[0], url[0]), withUrl(html[1], url[1])]);
  const probabilities = userPath ? reweigh(fitted, USER_FACTORS[userPath]) : fitted;
  const kind = likeliest(probabilities);
  const path = userPath ?? builtInPath;
  const urlAgrees = likeliest(probabilitiesOf(url)) === kind;
  let stage: SieveStage = urlAgrees ? 'url' : 'html';
  if (path && KIND_OF_ANSWER[path] === kind && (urlAgrees || userPath)) stage = 'path';
  return { kind, stage, probabilities };
}
