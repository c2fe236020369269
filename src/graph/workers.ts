import type { Run } from './graph.js';
import { LEASE_END } from './leases.js';

/** Tells `sluice crawl`, and health checks, that a worker will take any crawl that is queued. */
export async function announceWorker(run: Run, id: string, host: string): Promise<void> {
  await run(`MERGE (worker:Worker {id: $id}) SET worker.host = $host, worker.leasedUntil = ${LEASE_END}`, { id, host });
}

/** Also forgets workers that died. */
export async function retireWorker(run: Run, id: string): Promise<void> {
  await run('MATCH (worker:Worker) WHERE worker.id = $id OR worker.leasedUntil < datetime() DELETE worker', { id });
}

/** On one host, or on any. */
export async function hasWorker(run: Run, host?: string): Promise<boolean> {
  const alive = await run(
    'MATCH (worker:Worker) WHERE worker.leasedUntil > datetime() AND worker.host = coalesce($host, worker.host) RETURN 1',
    { host: host ?? null },
  );
  return alive.length > 0;
}
