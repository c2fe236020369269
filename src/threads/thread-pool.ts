import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { messageOf, SluiceError } from '../errors.js';
import { disableTelemetry } from '../inference/load-model.js';
import { packagePath } from '../package.js';
import type { Outcome, Tasks } from './tasks.js';

const TASK_TIMEOUT_SECONDS = 30;
const THREAD_HEAP_MEGABYTES = 2048;

/** A thread for each core. A page that hangs or exhausts one costs only that page. */
export class ThreadPool {
  readonly size: number = availableParallelism();
  readonly #threads: Piscina;
  // Tasks wait here and not in the pool, so that the time limit counts only their own work.
  readonly #limit = pLimit(this.size);

  /** Threads start when work comes, except for `startedAtOnce` of them. */
  constructor(startedAtOnce = 0) {
    disableTelemetry();
    // V8 would take a page's tree for long-lived, and put it where only a full collection frees it.
    setFlagsFromString('--no-allocation-site-pretenuring');
    this.#threads = new Piscina({
      filename: packagePath('dist/workers/extraction.js'),
      minThreads: Math.min(startedAtOnce, this.size),
      maxThreads: this.size,
      // Loading the models again would cost more than an idle thread does.
      idleTimeout: Number.POSITIVE_INFINITY,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MEGABYTES, maxYoungGenerationSizeMb: 96 },
      execArgv: [],
    });
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const outcome = await this.#limit(async (): Promise<Outcome<Awaited<ReturnType<Tasks[Name]>>>> => {
      const signal = AbortSignal.timeout(TASK_TIMEOUT_SECONDS * 1000);
      try {
        return await this.#threads.run({ name, input }, { signal });
      } catch (error) {
        const message = signal.aborted ? `Reading it took more than ${TASK_TIMEOUT_SECONDS} s.` : messageOf(error);
        return { code: undefined, message };
      }
    });
    if ('result' in outcome) return outcome.result;
    throw new SluiceError(outcome.code ?? 'UNREADABLE', outcome.message);
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
