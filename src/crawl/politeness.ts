import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, SluiceError } from '../errors.js';
import { siteOf, webUrl } from '../values/url.js';
import { type HttpClient, type Reply, type RequestOptions, ROBOT_NAME } from './http-client.js';

// Its type declarations describe an ES module, which it is not.
const parseRobots = createRequire(import.meta.url)('robots-parser') as typeof import('robots-parser').default;

type Robots = ReturnType<typeof parseRobots>;

/** A site that asks for a longer wait is left alone. */
const MAX_WAIT_SECONDS = 300;
const BACKOFF_MILLIS = 1000;
const ROBOTS_TRIES = 3;

/** The site asks to be left alone, so the crawl ends. */
export class SiteRefusal extends SluiceError {}

function checkedWait(millis: number, source: string): number {
  if (millis <= MAX_WAIT_SECONDS * 1000) return millis;
  const asked = `The site's ${source} asks for a wait of ${Math.round(millis / 1000)} s`;
  throw new SiteRefusal('RATE_LIMITED', `${asked}; a crawl waits ${MAX_WAIT_SECONDS} s at most.`);
}

function retryAfterMillis({ headers }: Reply): number {
  const value = headers.get('retry-after') ?? '';
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}

function isBusy({ status }: Reply): boolean {
  return status === 429 || status >= 500;
}

/** What one crawl owes one site: its robots.txt, and a gap between requests. */
export class Politeness {
  readonly #robotsByOrigin = new Map<string, Promise<Robots>>();
  #lastRequestAt = Number.NEGATIVE_INFINITY;
  #pausedUntil = 0;
  /** For any request that the crawl makes. */
  readonly requestOptions: RequestOptions;

  constructor(
    private readonly site: string,
    private readonly http: HttpClient,
    private gapMillis: number,
    private readonly signal?: AbortSignal,
  ) {
    this.requestOptions = { signal, pace: (url) => this.#waitForTurn(url) };
  }

  /** One request, where robots.txt allows it. It gives a success, a redirect or a 304, and throws the rest. */
  async request(url: string, triesSoFar: number, options: RequestOptions): Promise<Reply> {
    if (!(await this.allows(url))) throw new SluiceError('ROBOTS_DISALLOWED', 'robots.txt disallows it.');
    const reply = await this.http.get(url, { ...this.requestOptions, ...options });
    const { status } = reply;
    if (status < 300 || status === 304 || reply.location) return reply;
    if (status === 429 || status === 503) this.#backOff(reply, triesSoFar);
    const code = isBusy(reply) ? 'SERVER_BUSY' : status === 404 || status === 410 ? 'NOT_FOUND' : 'HTTP_ERROR';
    throw new SluiceError(code, `The site answered ${status}.`);
  }

  /** Throws when robots.txt cannot be read: that is no permission. */
  async allows(url: string): Promise<boolean> {
    return (await this.#robotsOf(url)).isAllowed(url, ROBOT_NAME) === true;
  }

  async sitemapsOf(url: string): Promise<string[]> {
    return (await this.#robotsOf(url)).getSitemaps().flatMap((sitemap) => webUrl(sitemap, new URL(url).origin) ?? []);
  }

  /** Holds back every request to the site, for as long as it asks or a little longer with each try. */
  #backOff(reply: Reply, triesSoFar: number): void {
    const wait = Math.max(checkedWait(retryAfterMillis(reply), 'Retry-After'), BACKOFF_MILLIS * 2 ** triesSoFar);
    this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + wait);
  }

  async #waitForTurn(url: string): Promise<void> {
    if (siteOf(url) !== this.site) return;
    for (;;) {
      const wait = Math.max(this.#lastRequestAt + this.gapMillis, this.#pausedUntil) - performance.now();
      if (wait <= 0) break;
      await sleep(wait, undefined, { signal: this.signal });
    }
    this.#lastRequestAt = performance.now();
  }

  #robotsOf(url: string): Promise<Robots> {
    const { origin } = new URL(url);
    const robots = this.#robotsByOrigin.get(origin) ?? this.#fetchRobots(`${origin}/robots.txt`);
    this.#robotsByOrigin.set(origin, robots);
    return robots;
  }

  async #fetchRobots(url: string, triesSoFar = 0): Promise<Robots> {
    const isLastTry = triesSoFar + 1 === ROBOTS_TRIES;
    const reply = await this.http.follow(url, this.requestOptions).catch((error: unknown) => {
      if (isLastTry || codeOf(error) !== 'NETWORK_ERROR') throw error;
    });
    if (reply && !isBusy(reply)) {
      // Any other failure comes with no body, which allows everything.
      const robots = parseRobots(url, new TextDecoder().decode(reply.body));
      const askedGap = checkedWait((robots.getCrawlDelay(ROBOT_NAME) ?? 0) * 1000, 'Crawl-delay');
      this.gapMillis = Math.max(this.gapMillis, askedGap);
      return robots;
    }
    if (isLastTry) {
      throw new SluiceError(
        'ROBOTS_UNAVAILABLE',
        `robots.txt answers ${reply?.status}, so nothing is fetched for now.`,
      );
    }
    if (reply) this.#backOff(reply, triesSoFar);
    return this.#fetchRobots(url, triesSoFar + 1);
  }
}
