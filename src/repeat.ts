import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from './errors.js';
import { log } from './log.js';

/** Runs a background task now, and again after each pause. The returned function ends that, and waits for the last run. */
export function repeat(what: string, pauseMillis: number, task: () => Promise<unknown>): () => Promise<void> {
  const stopping = new AbortController();
  async function run(): Promise<void> {
    let lastFailure: string | undefined;
    while (!stopping.signal.aborted) {
      try {
        await task();
        lastFailure = undefined;
      } catch (error) {
        // An outage is logged once, and not on every try.
        if (messageOf(error) !== lastFailure) log(`Could not ${what}, and will try again: ${messageOf(error)}`, 'warn');
        lastFailure = messageOf(error);
      }
      await sleep(pauseMillis, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  }
  const running = run();
  return () => {
    stopping.abort();
    return running;
  };
}
