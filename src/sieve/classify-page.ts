import type { Page } from '../page/model.js';
import { askHtmlModel, askUrlModel } from './models.js';
import { userAnswer } from './path-segments.js';
import type { Answers } from './probabilities.js';
import { readEvidence } from './read-evidence.js';
import { mayBeListing } from './settle-kinds.js';
import type { ExtraSegments, Verdict } from './types.js';
import { weighStages } from './weigh-stages.js';

/** Product, listing or other, from the page alone. */
export async function classifyPage(page: Page, segments?: ExtraSegments): Promise<Verdict> {
  const evidence = readEvidence(page);
  const [url] = (await askUrlModel([evidence.url])) as [Answers];
  const [html] = (await askHtmlModel([Object.values(evidence.html).map(Number)])) as [Answers];
  const userPath = userAnswer(page.url, segments);
  const decision = weighStages({ builtInPath: evidence.builtInPath, userPath, url, html });
  return { ...decision, template: evidence.template, shows: mayBeListing(decision) ? evidence.shows() : [] };
}
