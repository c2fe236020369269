import type { Page } from './model.js';

/** Lets the sieve and the extractors share one reading of a page, made when it is first asked for. */
export function perPage<T>(read: (page: Page) => T): (page: Page) => T {
  const readings = new WeakMap<Page, T>();
  return (page) => {
    if (!readings.has(page)) readings.set(page, read(page));
    return readings.get(page) as T;
  };
}
