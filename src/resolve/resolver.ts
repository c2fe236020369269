import type { Graph, Run } from '../graph/graph.js';
import { lockResolver, pendingRecords, pendingSince } from '../graph/resolution.js';
import { Resolution } from './resolution.js';

export const BATCH_SIZE = 1000;

async function resolveBatch(run: Run): Promise<void> {
  await lockResolver(run);
  const pending = await pendingRecords(run, BATCH_SIZE);
  if (pending.length > 0) await new Resolution(run).resolve(pending);
}

/** Turns pending records into products. Every worker has one, and a lock in the graph lets one work at a time. */
export class Resolver {
  #batch: Promise<void> | undefined;

  constructor(private readonly graph: Graph) {}

  /** Returns once every record that was pending at the call is merged. Other crawls may have added more by then. */
  async drain(isStopping: () => boolean = () => false): Promise<void> {
    const until = await pendingSince(this.graph.read, 'last');
    if (until === undefined) return;
    do {
      this.#batch ??= this.graph.transaction(resolveBatch).finally(() => (this.#batch = undefined));
      await this.#batch;
    } while (!isStopping() && ((await pendingSince(this.graph.read, 'first')) ?? Infinity) <= until);
  }
}
