import { type ChildProcess, fork } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { SluiceError } from '../errors.js';
import { log } from '../log.js';
import { packagePath } from '../package.js';
import type { Neo4jAddress, Settings } from '../settings.js';
import type { CrawlWorker } from './worker.js';

/** Sent as a message, because arguments and the environment are visible to other processes. */
export interface WorkerOrders {
  settings: Settings;
  address: Neo4jAddress;
}

export type WorkerAnswer = { isReady: true } | { failure: string };

const RESTART_MILLIS = 1000;

/** Runs a worker beside the API, so that crawling never holds up a query, and starts it again if it dies. */
export async function startWorkerProcess(orders: WorkerOrders): Promise<CrawlWorker> {
  let child: ChildProcess;
  let exited: Promise<unknown>;
  let isStopping = false;

  function spawn(): Promise<WorkerAnswer> {
    child = fork(packagePath('dist/workers/crawl.js'), { stdio: ['ignore', 2, 2, 'ipc'], execArgv: [] });
    exited = new Promise((resolve) => child.once('exit', resolve));
    child.send(orders, () => undefined);
    const answered = new Promise<WorkerAnswer>((resolve) => child.once('message', resolve));
    return Promise.race([answered, exited.then(() => ({ failure: 'The crawl worker ended as it started.' }))]);
  }

  async function keepAlive(): Promise<void> {
    for (;;) {
      await exited;
      await sleep(RESTART_MILLIS, undefined, { ref: false });
      if (isStopping) return;
      log('The crawl worker died. Starting another.', 'error');
      const answer = await spawn();
      if ('failure' in answer) log(answer.failure, 'error');
    }
  }

  const answer = await spawn();
  if ('failure' in answer) throw new SluiceError('WORKER_FAILED', answer.failure);
  void keepAlive();
  return {
    async stop() {
      isStopping = true;
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}
