import type { Page } from '../page/model.js';
import { askHtmlModel, askUrlModel } from './models.js';
import { userAnswer } from './path-segments.js';
import type { Answers } from './probabilities.js';
import { readEvidence } from './read-evidence.js';
import type { ExtraSegments, Verdict } from './types.js';
import { verdictOf } from './verdict.js';

/** Product, listing or other, from the page alone. */
export async function classifyPage(page: Page, segments?: ExtraSegments): Promise<Verdict> {
  const evidence = readEvidence(page);
  const [url] = (await askUrlModel([evidence.url])) as [Answers];
  const [html] = (await askHtmlModel([Object.values(evidence.html).map(Number)])) as [Answers];
  return verdictOf(evidence, { url, html }, userAnswer(page.url, segments));
}
