import { type ChildProcess, fork } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { SluiceError } from '../errors.js';
import { log } from '../log.js';
import { packagePath } from '../package.js';
import type { Neo4jAddress, Settings } from '../settings.js';

/** Sent as a message, because arguments and the environment are visible to other processes. */
export interface WorkerOrders {
  settings: Settings;
  address: Neo4jAddress;
}

export type WorkerAnswer = { isReady: true } | { failure: string };

const RESTART_MILLIS = 1000;

function forkWorker(): { child: ChildProcess; exited: Promise<unknown> } {
  const child = fork(packagePath('dist/workers/crawl.js'), { stdio: ['ignore', 2, 2, 'ipc'], execArgv: [] });
  return { child, exited: new Promise((resolve) => child.once('exit', resolve)) };
}

/**
 * Runs a worker beside the API, so that crawling never holds up a query, and starts it again if it dies.
 * The process is forked at once, and loads its code while it waits for its orders.
 */
export class WorkerProcess {
  #process = forkWorker();
  #isStopping = false;

  async start(orders: WorkerOrders): Promise<void> {
    const answer = await this.#send(orders);
    if ('failure' in answer) throw new SluiceError('WORKER_FAILED', answer.failure);
    void this.#keepAlive(orders);
  }

  async stop(): Promise<void> {
    const { child, exited } = this.#process;
    this.#isStopping = true;
    if (child.connected) child.disconnect();
    await exited;
  }

  #send(orders: WorkerOrders): Promise<WorkerAnswer> {
    const { child, exited } = this.#process;
    child.send(orders, () => undefined);
    const answered = new Promise<WorkerAnswer>((resolve) => child.once('message', resolve));
    return Promise.race([answered, exited.then(() => ({ failure: 'The crawl worker ended as it started.' }))]);
  }

  async #keepAlive(orders: WorkerOrders): Promise<void> {
    for (;;) {
      await this.#process.exited;
      await sleep(RESTART_MILLIS, undefined, { ref: false });
      if (this.#isStopping) return;
      log('The crawl worker died. Starting another.', 'error');
      this.#process = forkWorker();
      const answer = await this.#send(orders);
      if ('failure' in answer) log(answer.failure, 'error');
    }
  }
}
