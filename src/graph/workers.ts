import type { Graph, Run } from './graph.js';
import { type Holder, LEASE_END, LEASE_SECONDS } from './leases.js';
import { lock } from './locks.js';

/** Two machines may have one name, so a process that cannot be found must also have missed its heartbeats. */
const SILENT_SECONDS = 2;

/** Tells `sluice crawl`, and health checks, that a worker will take any crawl that is queued. */
export async function announceWorker(run: Run, holder: Holder): Promise<void> {
  await run(
    `MERGE (worker:Worker {id: $id}) SET worker.host = $host, worker.pid = $pid, worker.leasedUntil = ${LEASE_END}`,
    { ...holder },
  );
}

/** How many crawls each worker runs when all run equally many. */
export async function fairShare(run: Run): Promise<number> {
  const [{ sites, workers } = { sites: 0, workers: 0 }] = await run<{ sites: number; workers: number }>(
    `MATCH (crawl:Crawl)-[:OF]->(site) WHERE crawl.status IN ['QUEUED', 'RUNNING']
     WITH count(DISTINCT site) AS sites
     RETURN sites, COUNT { (worker:Worker) WHERE worker.leasedUntil > datetime() } AS workers`,
  );
  return Math.ceil(sites / Math.max(1, workers));
}

const HELD_ON_HOST = `MATCH (node:Crawl {status: 'RUNNING', workerHost: $host})
  WHERE datetime() < node.leasedUntil < datetime() + duration({seconds: ${LEASE_SECONDS - SILENT_SECONDS}})`;

/** The processes on a host that hold crawls, and have stopped reporting them. */
export async function silentProcesses(run: Run, host: string): Promise<number[]> {
  const rows = await run<{ pid: number }>(`${HELD_ON_HOST} RETURN DISTINCT node.workerPid AS pid`, { host });
  return rows.map(({ pid }) => pid);
}

/** Ends the leases of processes that died. */
export function dismissProcesses(graph: Graph, host: string, pids: number[]): Promise<void> {
  const held = `${HELD_ON_HOST} AND node.workerPid IN $pids`;
  return graph.transaction(async (run) => {
    await lock(run, `${held} WITH node ORDER BY node.id`, { host, pids });
    await run(`${held} SET node.leasedUntil = datetime()`, { host, pids });
    await run('MATCH (worker:Worker {host: $host}) WHERE worker.pid IN $pids DELETE worker', { host, pids });
  });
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
