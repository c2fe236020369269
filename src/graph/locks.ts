import { idsOf } from '../ids.js';
import type { Parameters, Run } from './graph.js';

/**
 * Locks each `node` that the clauses match, until the transaction ends, and gives their ids. It is a statement of its
 * own, because within one the planner may read a property before it takes the lock, and so act on a stale value.
 */
export async function lock(run: Run, match: string, parameters?: Parameters): Promise<string[]> {
  return idsOf(await run(`${match} SET node.lock = true REMOVE node.lock RETURN node.id AS id`, parameters));
}

/** Adds to a counter, which stays locked until the transaction ends, and gives its value. */
export async function advanceCounter(run: Run, name: 'changes' | 'resolutions' | 'crawls', step = 1): Promise<number> {
  const match = 'MATCH (node:Counter {name: $name})';
  await lock(run, match, { name });
  const [counter] = await run<{ value: number }>(
    `${match} SET node.value = node.value + $step RETURN node.value AS value`,
    { name, step },
  );
  return counter?.value ?? 0;
}
