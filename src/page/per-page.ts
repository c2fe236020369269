import type { Page } from './model.js';

/** Lets the sieve and the extractors share one reading of a page, made when it is first asked for. */
export function perPage<T>(read: (page: Page) => T): (page: Page) => T {
  return (page) => page.readings.getOrInsertComputed(read, () => read(page)) as T;
}
