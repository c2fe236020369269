import { SluiceError } from '../src/errors.js';
import { log } from '../src/log.js';

export async function runBench(measure: () => Promise<void>): Promise<void> {
  try {
    await measure();
  } catch (error) {
    if (!(error instanceof SluiceError)) throw error;
    log(error.message);
    process.exitCode = 2;
  }
}

export async function secondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
