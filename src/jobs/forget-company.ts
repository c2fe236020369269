import { setTimeout as sleep } from 'node:timers/promises';
import { cancelCrawl } from '../graph/crawls.js';
import { activeCrawls, deleteCompany, discardRecords } from '../graph/forgetting.js';
import type { Graph } from '../graph/graph.js';
import { setSchedule } from '../graph/schedules.js';
import { Resolver } from '../resolve/resolver.js';

const POLL_MILLIS = 200;

/** A worker that is still writing would bring records back. One that has died loses its lease within seconds. */
async function stopCrawls(graph: Graph, companyId: string): Promise<void> {
  for (
    let crawls = await activeCrawls(graph.read, companyId);
    crawls.length > 0;
    crawls = await activeCrawls(graph.read, companyId)
  ) {
    for (const { id } of crawls) await cancelCrawl(graph, id);
    if (crawls.some(({ isHeld }) => isHeld)) await sleep(POLL_MILLIS);
  }
}

/** Deletes a company, its sites and crawls, and all that was read from them or imported for it. */
export async function forgetCompany(graph: Graph, id: string): Promise<void> {
  const resolver = new Resolver(graph);
  await setSchedule(graph, id, undefined);
  await stopCrawls(graph, id);
  await discardRecords(graph, id);
  await resolver.drain();
  await deleteCompany(graph, id);
  await resolver.drain();
}
