import { hostname } from 'node:os';
import { withDatabase } from '../database/with-database.js';
import { SluiceError } from '../errors.js';
import { hasWorker } from '../graph/workers.js';
import { startWorker } from '../jobs/worker.js';
import { log } from '../log.js';
import type { Settings } from '../settings.js';
import { stopSignal, whenAborted } from '../stopping.js';

export interface WorkerFlags {
  check?: boolean;
}

export async function work({ check }: WorkerFlags, settings: Settings): Promise<void> {
  await withDatabase(settings, async (graph) => {
    if (check) {
      if (await hasWorker(graph.read, hostname())) return;
      throw new SluiceError('NO_WORKER', 'No worker on this host has been in touch with the graph lately.');
    }
    const signal = stopSignal();
    const worker = await startWorker(graph, settings);
    log(`Waiting for crawls from ${settings.redisUrl ? 'Redis' : 'the graph'}.`);
    await whenAborted(signal);
    await worker.stop();
  });
}
