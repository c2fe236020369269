import { memoized } from '../collections.js';
import { SluiceError } from '../errors.js';
import type { PageSource } from '../page/parse-page.js';
import type { Settings } from '../settings.js';
import { siteOf, webUrl } from '../values/url.js';
import { charsetOf, checkIsPage, HTML_TYPES, HttpClient, MAX_REDIRECTS, redirectLoop } from './http-client.js';
import { Politeness } from './politeness.js';

/** Fetches single pages of any site, as politely as a crawl does. */
export class LivePages {
  readonly #http: HttpClient;
  readonly #politenessTo: (site: string) => Politeness;

  constructor({ allowedHosts, crawlDelayMillis }: Settings) {
    this.#http = new HttpClient(allowedHosts);
    this.#politenessTo = memoized((site) => new Politeness(site, this.#http, crawlDelayMillis));
  }

  async fetch(address: string, hops = 0): Promise<PageSource> {
    const url = webUrl(address);
    if (!url) throw new SluiceError('BAD_ADDRESS', `"${address}" is not a web address.`);
    if (hops > MAX_REDIRECTS) throw redirectLoop();
    const reply = await this.#politenessTo(siteOf(url)).request(url, 0, { types: HTML_TYPES });
    if (reply.location) return this.fetch(reply.location, hops + 1);
    checkIsPage(reply);
    return { html: reply.body, url, charset: charsetOf(reply) };
  }

  close(): Promise<void> {
    return this.#http.close();
  }
}
