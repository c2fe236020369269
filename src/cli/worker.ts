import { withDatabase } from '../database/with-database.js';
import { startWorker } from '../jobs/worker.js';
import { log } from '../log.js';
import type { Settings } from '../settings.js';
import { stopSignal, whenAborted } from '../stopping.js';

export async function work(settings: Settings): Promise<void> {
  await withDatabase(settings, async (graph) => {
    const signal = stopSignal();
    const worker = await startWorker(graph, settings);
    log(`Waiting for crawls from ${settings.redisUrl ? 'Redis' : 'the graph'}.`);
    await whenAborted(signal);
    await worker.stop();
  });
}
