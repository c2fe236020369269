import { type Format, SingleBar } from 'cli-progress';

type Level = 'info' | 'warn' | 'error';

/** Read from the environment, which the worker's process and the database's keeper inherit. */
const isJson = (): boolean => process.env.SLUICE_LOG_FORMAT === 'json';

/** Crawled text must not reach a terminal as escape codes. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

/** Progress and problems go to standard error; standard output is for results. */
export function log(message: string, level: Level = 'info'): void {
  if (isJson()) logEvent(message, { level });
  else console.error(printable(message));
}

/** What only a log collector wants, such as each request. */
export function logEvent(message: string, fields: object): void {
  if (isJson())
    console.error(JSON.stringify({ time: new Date(), level: 'info', pid: process.pid, message, ...fields }));
}

const LOG_INTERVAL_MILLIS = 5000;

/** A bar in a terminal, and a line now and then in a log. */
export function progressBar(format: string | typeof Format.Formatter): SingleBar {
  return new SingleBar({
    format,
    barsize: 24,
    noTTYOutput: !isJson(),
    notTTYSchedule: LOG_INTERVAL_MILLIS,
    linewrap: true,
  });
}
