import { SluiceError } from '../../errors.js';
import { siteOf } from '../../values/url.js';
import { isPassing, MAX_REDIRECTS, type Reply, redirectLoop } from '../http-client.js';
import type { Politeness } from '../politeness.js';
import { ruleOn, type ScriptRequest } from './request-rules.js';

const MAX_CACHED_BYTES = 16 * 2 ** 20;
/** The client sets these itself. The browser keeps no answer, so it must not ask whether one has changed. */
const OWN_HEADER = /^(user-agent|host|connection|content-length|accept-encoding|if-.*|sec-.*|upgrade.*|proxy-.*)$/;

/** What a browser would send on: a cookie or a key is not for another origin to see. */
function redirected(request: ScriptRequest, url: string, status: number): ScriptRequest {
  const { accept = '*/*', 'content-type': type } = request.headers;
  const isSameOrigin = new URL(url).origin === new URL(request.url).origin;
  const headers = isSameOrigin ? request.headers : { accept, ...(type && { 'content-type': type }) };
  return { ...request, url, headers, ...(status < 307 && { method: 'GET', body: undefined }) };
}

/** Fetches what one site's pages load. Every host has its robots.txt obeyed and its pace kept, on every hop. */
export class SiteResources {
  readonly #files = new Map<string, Promise<Reply | undefined>>();
  #cachedBytes = 0;

  constructor(private readonly politenessTo: (site: string) => Politeness) {}

  /** Undefined for a request that draws nothing. Any other that is refused, or fails, is thrown. */
  load(request: ScriptRequest, pageUrl: string, signal: AbortSignal): Promise<Reply | undefined> {
    if (!request.isFile) return this.#follow(request, pageUrl, signal);
    const { url } = request;
    const cached = this.#files.get(url);
    if (cached) return cached;
    // Other pages may wait for it, so it outlives the page that asked.
    const file = this.#follow(request, pageUrl);
    this.#files.set(url, file);
    file.then(
      (reply) => {
        if (this.#cachedBytes > MAX_CACHED_BYTES) this.#files.delete(url);
        else this.#cachedBytes += reply?.body.length ?? 0;
      },
      (error: unknown) => isPassing(error) && this.#files.delete(url),
    );
    return file;
  }

  async #follow(request: ScriptRequest, pageUrl: string, signal?: AbortSignal, hops = 0): Promise<Reply | undefined> {
    const ruling = ruleOn(request, pageUrl);
    if (ruling === 'needless') return undefined;
    if (ruling === 'doubtful') throw new SluiceError('NOT_SENT', 'It is a POST that may do more than read.');
    if (hops > MAX_REDIRECTS) throw redirectLoop();
    const { url, method, body } = request;
    const headers = Object.fromEntries(Object.entries(request.headers).filter(([name]) => !OWN_HEADER.test(name)));
    const options = { headers, ...(method === 'POST' && ({ method, body } as const)), ...(signal && { signal }) };
    const reply = await this.politenessTo(siteOf(url)).request(url, 0, options);
    if (!reply.location) return reply;
    return this.#follow(redirected(request, reply.location, reply.status), pageUrl, signal, hops + 1);
  }
}
