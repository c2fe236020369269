import { startApi } from '../api/api.js';
import { openPort, originOf } from '../api/http-server.js';
import { withDatabase } from '../database/with-database.js';
import { queueCrawls } from '../graph/crawls.js';
import { WorkerProcess } from '../jobs/worker-process.js';
import { log } from '../log.js';
import type { Settings } from '../settings.js';
import { stopSignal, whenAborted } from '../stopping.js';
import { type CrawlFlags, requestedCrawls } from './crawl.js';
import { printSummary, watchCrawls } from './watch-crawls.js';

export async function serve(urls: string[], flags: CrawlFlags, settings: Settings): Promise<void> {
  const requested = await requestedCrawls(urls, flags);
  const server = await openPort(settings);
  const worker = new WorkerProcess();
  await withDatabase(settings, async (graph) => {
    const signal = stopSignal();
    const { address } = graph;
    await worker.start({ settings, address });
    // Before the API answers, so that its first client finds these crawls.
    const ids = (await queueCrawls(graph, requested)).map(({ id }) => id);
    const api = await startApi(server, address, settings);
    const origin = originOf(server);
    const whereToLook = `Search at ${origin}/ (the GraphQL API is ${origin}/graphql). Ctrl-C stops Sluice.`;
    log(whereToLook);
    if (!settings.neo4j)
      log(`The graph is at ${address.uri}, as user neo4j; the password is in ${settings.dataFolder}/neo4j/password.`);

    if (ids.length > 0) {
      await printSummary(graph, await watchCrawls(graph, ids, signal));
      if (!signal.aborted) log(whereToLook);
    }
    await whenAborted(signal);
    await Promise.all([api.stop(), worker.stop()]);
  });
}
