import { countIn } from '../../collections.js';
import { SluiceError } from '../../errors.js';

const MAX_REQUESTS = 1000;
/** A page that asks more often, with nothing pressed between, is polling. It may ask for each row's price. */
const MAX_REPEATS = { ofRequest: 3, ofEndpoint: 100 };
/** A time or a random fraction, added to get past caches. */
const CHANGING_NUMBER = /\b(?:_|t|ts|time|timestamp|now|cb|rand(?:om)?)"?[=:]\d{10,13}\b|\b0\.\d{9,}/g;

const endpointOf = (url: string): string => url.replace(/\?.*/, '');

/** How much one page may ask of its sites. */
export class Allowance {
  spent = 0;
  readonly #requests = new Map<string, number>();
  readonly #endpoints = new Map<string, number>();
  readonly #closed = new Set<string>();

  /** False for a request that polls. Throws once all is spent. */
  spend(url: string, body = ''): boolean {
    const [request, endpoint] = [`${url} ${body}`.replace(CHANGING_NUMBER, ''), endpointOf(url)];
    countIn(this.#requests, request);
    if (this.#closed.has(endpoint) || (this.#requests.get(request) ?? 0) > MAX_REPEATS.ofRequest) return false;
    if (this.spent === MAX_REQUESTS) throw new SluiceError('NOT_SENT', `The page has made ${MAX_REQUESTS} requests.`);
    countIn(this.#endpoints, endpoint);
    if (this.#endpoints.get(endpoint) === MAX_REPEATS.ofEndpoint) this.close(url);
    this.spent += 1;
    return true;
  }

  /** Refuses all later requests to this endpoint. */
  close(url: string): void {
    this.#closed.add(endpointOf(url));
  }

  /** After a press or a scroll, the same request may well have a new answer. */
  renew(): void {
    this.#requests.clear();
    this.#endpoints.clear();
  }
}
