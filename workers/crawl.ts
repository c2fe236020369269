// The crawl worker that `sluice serve` runs beside the API.
import { once } from 'node:events';
import { messageOf } from '../src/errors.js';
import { Graph } from '../src/graph/graph.js';
import { startWorker } from '../src/jobs/worker.js';
import type { WorkerAnswer, WorkerOrders } from '../src/jobs/worker-process.js';
import { stopSignal, whenAborted } from '../src/stopping.js';

const signal = stopSignal();
const answer = (message: WorkerAnswer): Promise<unknown> => new Promise((resolve) => process.send?.(message, resolve));

const [{ settings, address }] = (await once(process, 'message')) as [WorkerOrders];
try {
  const worker = await startWorker(new Graph(address), settings);
  await answer({ isReady: true });
  await whenAborted(signal);
  await worker.stop();
} catch (error) {
  await answer({ failure: messageOf(error) });
}
process.exit();
