import { once } from 'node:events';

/** Bounds an orderly stop. What it leaves undone, leases make good. */
const STOP_SECONDS = 20;

/** Aborts on Ctrl-C, SIGTERM, or the end of the parent that forked this process as a worker. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  function stop(): void {
    stopping.abort();
    setTimeout(() => process.exit(1), STOP_SECONDS * 1000).unref();
  }
  // Not `once`: npm passes on the signal that the terminal has sent already, and the second must not kill us.
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, stop);
  return stopping.signal;
}

export async function whenAborted(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
}
