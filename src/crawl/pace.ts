import { setTimeout as sleep } from 'node:timers/promises';
import { SluiceError } from '../errors.js';
import type { Reply } from './http-client.js';

/** A site that asks for a longer wait is left alone. */
const MAX_WAIT_SECONDS = 300;
const BACKOFF_MILLIS = 1000;
/** A 429 doubles the gap between requests, within these bounds. Each answer then takes a little off it. */
const SLOWED_GAP = { leastMillis: 100, mostMillis: 30_000, keptShare: 0.97 };

/** The site asks to be left alone, so the crawl ends. */
export class SiteRefusal extends SluiceError {}

function checkedWait(millis: number, source: string): number {
  if (millis <= MAX_WAIT_SECONDS * 1000) return millis;
  const asked = `The site's ${source} asks for a wait of ${Math.round(millis / 1000)} s`;
  throw new SiteRefusal('RATE_LIMITED', `${asked}; a crawl waits ${MAX_WAIT_SECONDS} s at most.`);
}

/** One of HTTP's three forms of date names no zone. */
const timeOf = (date: string | null): number => Date.parse(`${date?.replace(/ GMT$/, '')} GMT`);

/** A date is read against the site's own clock, which may differ from ours. */
export function retryAfterMillis({ headers }: Pick<Reply, 'headers'>): number {
  const value = headers.get('retry-after') ?? '';
  if (/^[\d.]*$/.test(value)) return Number(value) * 1000 || 0;
  return timeOf(value) - (timeOf(headers.get('date')) || Date.now()) || 0;
}

/** When the next request to one site may go out. */
export class Pace {
  #lastRequestAt = Number.NEGATIVE_INFINITY;
  #pausedUntil = 0;
  #slowedGapMillis = 0;

  constructor(private leastGapMillis: number) {}

  get gapMillis(): number {
    return Math.max(this.leastGapMillis, this.#slowedGapMillis);
  }

  get waitMillis(): number {
    return Math.max(this.#lastRequestAt + this.gapMillis, this.#pausedUntil) - performance.now();
  }

  async takeTurn(signal?: AbortSignal): Promise<void> {
    for (let wait = this.waitMillis; wait > 0; wait = this.waitMillis) await sleep(wait, undefined, { signal });
    this.#lastRequestAt = performance.now();
  }

  obeyCrawlDelay(millis: number): void {
    this.leastGapMillis = Math.max(this.leastGapMillis, checkedWait(millis, 'Crawl-delay'));
  }

  /** Holds back every request to the site, for as long as it asks or a little longer with each try. */
  backOff(reply: Pick<Reply, 'status' | 'headers'>, triesSoFar: number): void {
    const now = performance.now();
    const wait = Math.max(checkedWait(retryAfterMillis(reply), 'Retry-After'), BACKOFF_MILLIS * 2 ** triesSoFar);
    // Requests that were under way together are refused together, and count once.
    if (reply.status === 429 && now >= this.#pausedUntil) {
      this.#slowedGapMillis = Math.min(Math.max(2 * this.gapMillis, SLOWED_GAP.leastMillis), SLOWED_GAP.mostMillis);
    }
    this.#pausedUntil = Math.max(this.#pausedUntil, now + wait);
  }

  recover(): void {
    this.#slowedGapMillis = Math.floor(this.#slowedGapMillis * SLOWED_GAP.keptShare);
  }
}
