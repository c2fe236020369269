import { codeOf, messageOf } from '../errors.js';
import type { CrawlProblem } from './types.js';

/** Each kind keeps its first, so that a thousand dead links cannot crowd out one bot check. */
const MAX_OF_EACH_CODE = 100;

/** Pages that are missing, or are skipped by rule, leave a crawl complete. Any other problem hides part of the site. */
const EXPECTED = new Set(['NOT_FOUND', 'NOT_HTML', 'ROBOTS_DISALLOWED', 'OFF_SITE', 'DEPTH_LIMIT', 'BAD_SITEMAP']);

export class Problems {
  readonly listed: CrawlProblem[] = [];
  readonly #counts = new Map<string, number>();

  get count(): number {
    return [...this.#counts.values()].reduce((sum, count) => sum + count, 0);
  }

  get leaveCrawlComplete(): boolean {
    return [...this.#counts.keys()].every((code) => EXPECTED.has(code));
  }

  add(url: string, code: string, message: string): void {
    if (this.#count(code) <= MAX_OF_EACH_CODE) this.listed.push({ url, code, message });
  }

  addError(url: string, error: unknown): void {
    this.add(url, codeOf(error) ?? 'INTERNAL_ERROR', messageOf(error));
  }

  /** For what concerns the crawl as a whole. */
  addFirst(url: string, code: string, message: string): void {
    this.#count(code);
    this.listed.unshift({ url, code, message });
  }

  #count(code: string): number {
    const count = (this.#counts.get(code) ?? 0) + 1;
    this.#counts.set(code, count);
    return count;
  }
}
