// The crawl worker that `sluice serve` runs beside the API.
import { once } from 'node:events';
import { messageOf } from '../src/errors.js';
import { Graph } from '../src/graph/graph.js';
import { startWorker } from '../src/jobs/worker.js';
import type { WorkerAnswer, WorkerOrders } from '../src/jobs/worker-process.js';
import { stopSignal, whenAborted } from '../src/stopping.js';
import { ThreadPool } from '../src/threads/thread-pool.js';

const THREADS_AT_START = 2;

const signal = stopSignal();
const answer = (message: WorkerAnswer): Promise<unknown> => new Promise((resolve) => process.send?.(message, resolve));

// They load their code while the database starts.
const threads = new ThreadPool(THREADS_AT_START);
try {
  const [{ settings, address }] = (await once(process, 'message', { signal })) as [WorkerOrders];
  const worker = await startWorker(new Graph(address), settings, { threads });
  await answer({ isReady: true });
  await whenAborted(signal);
  await worker.stop();
} catch (error) {
  await answer({ failure: messageOf(error) });
}
process.exit();
