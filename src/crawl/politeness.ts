import { codeOf, SluiceError } from '../errors.js';
import { siteOf } from '../values/url.js';
import type { HttpClient, Reply, RequestOptions } from './http-client.js';
import { Pace, SiteRefusal } from './pace.js';
import { type Robots, readRobots } from './robots.js';

const ROBOTS_TRIES = 3;
const ROBOTS_MAX_AGE_MILLIS = 24 * 3600 * 1000;

function isBusy(status: number): boolean {
  return status === 429 || status >= 500;
}

/** The site answered, with neither a page nor a redirect. */
export class StatusError extends SluiceError {
  constructor(readonly status: number) {
    const code = isBusy(status) ? 'SERVER_BUSY' : status === 404 || status === 410 ? 'NOT_FOUND' : 'HTTP_ERROR';
    super(code, `The site answered ${status}.`);
  }
}

/** What one crawl owes one site: its robots.txt, and a gap between requests. */
export class Politeness {
  readonly #robotsByOrigin = new Map<string, { robots: Promise<Robots>; expiresAt: number }>();
  readonly #pace: Pace;
  /** For any request that the crawl makes. */
  readonly requestOptions: RequestOptions;

  constructor(
    site: string,
    private readonly http: HttpClient,
    gapMillis: number,
    signal?: AbortSignal,
  ) {
    this.#pace = new Pace(gapMillis);
    const pace = async (url: string): Promise<void> => {
      if (siteOf(url) === site) await this.#pace.takeTurn(signal);
    };
    this.requestOptions = { signal, pace };
  }

  /** One request, where robots.txt allows it. It gives a success, a redirect or a 304, and throws the rest. */
  async request(url: string, triesSoFar: number, options: RequestOptions): Promise<Reply> {
    if (!(await this.allows(url))) throw new SluiceError('ROBOTS_DISALLOWED', 'robots.txt disallows it.');
    const reply = await this.http.get(url, { ...this.requestOptions, ...options });
    const { status, headers } = reply;
    if (status < 300 || status === 304 || reply.location) {
      this.#pace.recover();
      return reply;
    }
    if (headers.get('cf-mitigated') === 'challenge') {
      throw new SluiceError('BOT_CHALLENGE', `The site answered ${status}, with a bot check.`);
    }
    if (status === 429 || status === 503) this.#pace.backOff(reply, triesSoFar);
    throw new StatusError(status);
  }

  /** Throws when robots.txt cannot be read: that is no permission. */
  async allows(url: string): Promise<boolean> {
    return (await this.#robotsOf(url)).allows(url);
  }

  async sitemapsOf(url: string): Promise<string[]> {
    return (await this.#robotsOf(url)).sitemaps;
  }

  #robotsOf(url: string): Promise<Robots> {
    const { origin } = new URL(url);
    const held = this.#robotsByOrigin.get(origin);
    if (held && Date.now() < held.expiresAt) return held.robots;
    const robots = this.#fetchRobots(origin).catch((error: unknown) => {
      // The old rules hold while new ones cannot be had.
      if (held && !(error instanceof SiteRefusal)) return held.robots;
      throw error;
    });
    this.#robotsByOrigin.set(origin, { robots, expiresAt: Date.now() + ROBOTS_MAX_AGE_MILLIS });
    return robots;
  }

  async #fetchRobots(origin: string, triesSoFar = 0): Promise<Robots> {
    const isLastTry = triesSoFar + 1 === ROBOTS_TRIES;
    const reply = await this.http.follow(`${origin}/robots.txt`, this.requestOptions).catch((error: unknown) => {
      if (codeOf(error) === 'TOO_LARGE') throw unavailable('is too large to fetch');
      if (isLastTry || codeOf(error) !== 'NETWORK_ERROR') throw error;
    });
    if (reply && !isBusy(reply.status)) {
      // Any other failure, and a redirect that never ends, comes with no body, which allows everything.
      const robots = readRobots(reply.body, origin);
      this.#pace.obeyCrawlDelay(robots.delayMillis);
      return robots;
    }
    if (isLastTry) throw unavailable(`answers ${reply?.status}`);
    if (reply) this.#pace.backOff(reply, triesSoFar);
    return this.#fetchRobots(origin, triesSoFar + 1);
  }
}

function unavailable(reason: string): SluiceError {
  return new SluiceError('ROBOTS_UNAVAILABLE', `robots.txt ${reason}, so nothing is fetched for now.`);
}
