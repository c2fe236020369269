import { Agent, fetch, type Headers, type Response } from 'undici';
import { codeOf, messageOf, SluiceError } from '../errors.js';
import { VERSION } from '../package.js';
import { MAX_PAGE_BYTES } from '../page/parse-page.js';
import { webUrl } from '../values/url.js';
import { guardedConnector } from './address-guard.js';

/** The name that robots.txt can address. */
export const ROBOT_NAME = 'SluiceBot';
export const USER_AGENT = `Mozilla/5.0 (compatible; ${ROBOT_NAME}/${VERSION})`;
export const MAX_REDIRECTS = 10;

const TIMEOUT_SECONDS = 30;
const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);

export interface Reply {
  url: string;
  status: number;
  headers: Headers;
  /** Where a redirect leads, when that is a web address. */
  location?: string;
  /** Empty unless the request succeeded, with a type that was asked for. */
  body: Buffer;
}

export interface RequestOptions {
  headers?: Record<string, string>;
  method?: 'POST';
  body?: Buffer;
  /** Other content types are not downloaded. */
  types?: RegExp;
  /** After decompression. */
  maxBytes?: number;
  signal?: AbortSignal;
  /** Called, and waited for, before each request. */
  pace?: (url: string) => Promise<void>;
}

async function readBody(response: Response, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > maxBytes) throw new SluiceError('TOO_LARGE', `It is larger than ${maxBytes / 2 ** 20} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export const redirectLoop = (): SluiceError => new SluiceError('REDIRECT_LOOP', 'It redirects without end.');

/** Whether the same request may work another time. */
export function isPassing(error: unknown): boolean {
  return ['NETWORK_ERROR', 'TIMEOUT', 'SERVER_BUSY'].includes(codeOf(error) ?? '');
}

export function charsetOf({ headers }: Reply): string | undefined {
  return /charset=["']?([\w-]+)/i.exec(headers.get('content-type') ?? '')?.[1];
}

export const HTML_TYPES = /html|^$/i;

export function checkIsPage({ status, headers, body }: Reply): void {
  const type = headers.get('content-type') ?? '';
  if (!HTML_TYPES.test(type)) throw new SluiceError('NOT_HTML', `It is ${type}, not a page.`);
  if (body.length === 0) throw new SluiceError('HTTP_ERROR', `The site answered ${status}, with no page.`);
}

/** The only way out to crawled sites: honest about who asks, bounded in size and time, and behind the address guard. */
export class HttpClient {
  readonly #agent: Agent;

  constructor(allowedHosts: readonly string[]) {
    this.#agent = new Agent({ connect: guardedConnector(allowedHosts) });
  }

  /** One request. A redirect is returned, so that the caller can check where it leads. */
  async get(url: string, options: RequestOptions = {}): Promise<Reply> {
    const { types, maxBytes = MAX_PAGE_BYTES, signal } = options;
    await options.pace?.(url);
    signal?.throwIfAborted();
    const ending = new AbortController();
    const end = (): void => ending.abort(signal?.reason);
    const timeout = (): void => ending.abort(new SluiceError('TIMEOUT', `No whole answer in ${TIMEOUT_SECONDS} s.`));
    const timer = setTimeout(timeout, TIMEOUT_SECONDS * 1000);
    signal?.addEventListener('abort', end);
    try {
      const response = await fetch(url, {
        dispatcher: this.#agent,
        redirect: 'manual',
        method: options.method,
        body: options.body,
        headers: { 'user-agent': USER_AGENT, ...options.headers },
        signal: ending.signal,
      });
      const { status, headers } = response;
      const isWanted = response.ok && (types?.test(headers.get('content-type') ?? '') ?? true);
      if (!isWanted) await response.body?.cancel();
      // Header values arrive as Latin-1, and servers write addresses in UTF-8.
      const target = REDIRECT_STATUSES.has(status) && Buffer.from(headers.get('location') ?? '', 'latin1').toString();
      const location = target ? webUrl(target, url) : undefined;
      return { url, status, headers, location, body: isWanted ? await readBody(response, maxBytes) : Buffer.alloc(0) };
    } catch (error) {
      const cause = error instanceof TypeError ? error.cause : error;
      throw cause instanceof SluiceError ? cause : new SluiceError('NETWORK_ERROR', messageOf(error));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
    }
  }

  /** Follows redirects to wherever the address guard, and `mayFetch`, allow. */
  async follow(
    url: string,
    options: RequestOptions = {},
    mayFetch?: (url: string) => Promise<boolean>,
  ): Promise<Reply> {
    let reply = await this.get(url, options);
    for (let hops = 0; reply.location && hops < MAX_REDIRECTS; hops += 1) {
      if (mayFetch && !(await mayFetch(reply.location))) break;
      reply = await this.get(reply.location, options);
    }
    return reply;
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }
}
