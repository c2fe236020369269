import { type Format, SingleBar } from 'cli-progress';

/** Crawled text must not reach a terminal as escape codes. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

/** Progress and problems go to standard error; standard output is for results. */
export function log(message: string): void {
  console.error(printable(message));
}

const LOG_INTERVAL_MILLIS = 5000;

/** A bar in a terminal, and a line now and then in a log. */
export function progressBar(format: string | typeof Format.Formatter): SingleBar {
  return new SingleBar({ format, barsize: 24, noTTYOutput: true, notTTYSchedule: LOG_INTERVAL_MILLIS, linewrap: true });
}
