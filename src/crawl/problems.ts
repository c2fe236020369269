import { countIn, sumOf } from '../collections.js';
import { codeOf, messageOf } from '../errors.js';
import { isSkip, leavesCrawlComplete, SKIP_REASONS, type SkipCode } from './problem-codes.js';
import { scrubAddress } from './scrub-address.js';
import { Seen } from './seen.js';
import type { CrawlProblem, CrawlStats } from './types.js';

/** The report is rewritten twice a second, so it holds a few of each kind, and a thousand dead links cannot crowd out
 * one bot check. The rest are written once, in batches. */
const LISTED_OF_EACH_CODE = 10;
const BATCH_SIZE = 500;

/** Problems of one code that follow those in the report. */
export interface ProblemBatch {
  code: string;
  /** How many were in the batches before it: of any code, and of this one. */
  start: number;
  startInCode: number;
  problems: CrawlProblem[];
}

/** Every address that a crawl skipped or failed on, once for each reason. */
export class Problems {
  readonly #failures: CrawlProblem[] = [];
  readonly #skips: CrawlProblem[] = [];
  readonly #counts = new Map<string, number>();
  readonly #seen = new Seen();
  readonly #unsaved = new Map<string, CrawlProblem[]>();
  readonly #savedCounts = new Map<string, number>();
  #savedCount = 0;
  #saving: Promise<void> = Promise.resolve();

  constructor(private readonly save?: (batch: ProblemBatch) => Promise<void>) {}

  get listed(): CrawlProblem[] {
    return [...this.#failures, ...this.#skips];
  }

  get stats(): Pick<CrawlStats, 'problems' | 'skipped' | 'problemCodes'> {
    const problemCodes = [...this.#counts].map(([code, count]) => ({ code, count }));
    const sum = (counted: { count: number }[]): number => sumOf(counted, ({ count }) => count);
    return { problems: sum(problemCodes), skipped: sum(problemCodes.filter(({ code }) => isSkip(code))), problemCodes };
  }

  get leaveCrawlComplete(): boolean {
    return [...this.#counts.keys()].every(leavesCrawlComplete);
  }

  countOf(code: string): number {
    return this.#counts.get(code) ?? 0;
  }

  add(url: string, code: string, message: string): void {
    if (!this.#seen.add(`${code} ${url}`)) return;
    const problem = this.#count(url, code, message);
    if (this.countOf(code) <= LISTED_OF_EACH_CODE)
      return void (isSkip(code) ? this.#skips : this.#failures).push(problem);
    const unsaved = this.#unsaved.getOrInsert(code, []);
    if (unsaved.push(problem) === BATCH_SIZE) this.#saveBatch(code, unsaved);
  }

  addError(url: string, error: unknown): void {
    this.add(url, codeOf(error) ?? 'INTERNAL_ERROR', messageOf(error));
  }

  addSkip(url: string, code: SkipCode): void {
    this.add(url, code, SKIP_REASONS[code]);
  }

  /** For what concerns the crawl as a whole. */
  addFirst(url: string, code: string, message: string): void {
    this.#failures.unshift(this.#count(url, code, message));
  }

  /** Saves what is left, and throws if any batch could not be saved. */
  flush(): Promise<void> {
    for (const [code, unsaved] of this.#unsaved) this.#saveBatch(code, unsaved);
    return this.#saving;
  }

  #count(url: string, code: string, message: string): CrawlProblem {
    countIn(this.#counts, code);
    return { url: scrubAddress(url), code, message: scrubAddress(message) };
  }

  #saveBatch(code: string, problems: CrawlProblem[]): void {
    const batch = { code, start: this.#savedCount, startInCode: this.#savedCounts.get(code) ?? 0, problems };
    this.#unsaved.delete(code);
    this.#savedCount += problems.length;
    this.#savedCounts.set(code, batch.startInCode + problems.length);
    this.#saving = this.#saving.then(() => this.save?.(batch));
    // The failure is reported by `flush`.
    this.#saving.catch(() => undefined);
  }
}
