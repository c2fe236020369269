// A correction shows at once. The page is then read again, to find the value on it and to keep a copy for training.
import { SluiceError, UsageError } from '../errors.js';
import { correctionsOf, deleteCorrection, saveCorrection } from '../graph/corrections.js';
import { queueCrawls, recrawlOptions } from '../graph/crawls.js';
import type { Graph, Run } from '../graph/graph.js';
import { nodesById } from '../graph/reads.js';
import { forgetLastPrice, rewriteSubject, setKind } from '../graph/subjects.js';
import { idOf } from '../ids.js';
import { Resolver } from '../resolve/resolver.js';
import type { PageKind } from '../sieve/types.js';
import { attributeKey } from '../values/attribute-key.js';
import { checkValue } from './check-value.js';
import { type Correction, SPECS_PREFIX } from './types.js';

async function takeEffect(graph: Graph, pageId: string): Promise<void> {
  await queueCrawls(graph, await recrawlOptions(graph.read, 'page', pageId));
  await new Resolver(graph).drain();
}

/** A misread price was never asked, so it leaves the history. */
function rewrite(run: Run, pageId: string): Promise<void> {
  return forgetLastPrice(run, pageId, () => rewriteSubject(run, pageId));
}

/** It replaces any earlier correction of the same field. */
export async function correctPage(
  graph: Graph,
  pageId: string,
  givenField: string,
  givenValue?: string,
): Promise<Correction> {
  const { field, value } = checkValue(givenField, givenValue);
  const isSpec = field.startsWith(SPECS_PREFIX);
  const id = idOf('correction', pageId, isSpec, isSpec ? attributeKey(field.slice(SPECS_PREFIX.length)) : field);
  const correction = await graph.transaction(async (run) => {
    const [page] = await nodesById(run, 'page', [pageId]);
    if (!page) throw new SluiceError('NOT_FOUND', 'No crawl has read this page.');
    if (field !== 'kind' && page.kind !== 'product') {
      throw new UsageError(`Only a product page has values, and ${page.url} is not one. Correct its kind first.`);
    }
    await saveCorrection(run, { id, pageId, field, value });
    if (field === 'kind') await setKind(run, pageId, value as PageKind);
    await rewrite(run, pageId);
    return (await correctionsOf(run, [pageId])).find((saved) => saved.id === id) as Correction;
  });
  await takeEffect(graph, pageId);
  return correction;
}

/** False if there is no such correction. */
export async function undoCorrection(graph: Graph, id: string): Promise<boolean> {
  const pageId = await graph.transaction(async (run) => {
    const deleted = await deleteCorrection(run, id);
    if (deleted?.field === 'kind') await setKind(run, deleted.pageId, deleted.formerKind);
    if (deleted) await rewrite(run, deleted.pageId);
    return deleted?.pageId;
  });
  if (pageId) await takeEffect(graph, pageId);
  return pageId !== undefined;
}
