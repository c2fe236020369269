import type { Frame, Request, Route } from 'playwright';
import { codeOf } from '../../errors.js';
import { siteOf, webUrl } from '../../values/url.js';
import type { Reply } from '../http-client.js';
import { StatusError } from '../politeness.js';
import { Allowance } from './allowance.js';
import type { Loss } from './losses.js';
import type { SiteResources } from './site-resources.js';

const FILES = new Set(['script', 'stylesheet']);
const DATA = new Set(['xhr', 'fetch']);
/** The body is unpacked already, and the browser has no connection to be told about. */
const TRANSPORT_HEADER = /^(content-(encoding|length|disposition)|transfer-encoding|connection|alt-svc|report-to|nel)$/;

function fulfil(route: Route, { status, headers, body }: Reply): Promise<void> {
  const passed = [...headers].filter(([name]) => !TRANSPORT_HEADER.test(name) && name !== 'set-cookie');
  const cookies = headers.getSetCookie().join('\n');
  return route.fulfill({
    status,
    body,
    headers: {
      // Playwright would let any origin read an answer that names none.
      'access-control-allow-origin': 'none',
      ...Object.fromEntries(passed),
      ...(cookies && { 'set-cookie': cookies }),
    },
  });
}

/** Answers all that one rendered page asks for, and knows what it still waits for. */
export class Traffic {
  /** Where its scripts tried to send the visitor. */
  readonly destinations: string[] = [];
  readonly losses: Loss[] = [];
  readonly allowance = new Allowance();
  /** How many of its requests have been answered. */
  answered = 0;
  /** Whether one of those was for data. */
  hasData = false;
  /** A banner may load the page again, to show it with the answer. */
  mayReload = false;
  readonly #open = new Set<Promise<void>>();
  #isServed = false;

  constructor(
    private readonly document: Reply,
    private readonly resources: SiteResources,
    private readonly signal: AbortSignal,
  ) {}

  get isIdle(): boolean {
    return this.#open.size === 0;
  }

  async idle(): Promise<void> {
    while (!this.isIdle) await Promise.all(this.#open);
  }

  answer(route: Route): Promise<void> {
    // Answering fails only once the page has closed.
    const answer = this.#answer(route, route.request()).catch(() => undefined);
    this.#open.add(answer);
    return answer.finally(() => this.#open.delete(answer));
  }

  async #answer(route: Route, request: Request): Promise<void> {
    const url = webUrl(request.url());
    const type = request.resourceType();
    if (!url) return route.abort();
    if (!request.isNavigationRequest()) return FILES.has(type) || DATA.has(type) ? this.#load(route) : route.abort();
    if (!this.#isServed) {
      this.#isServed = true;
      return fulfil(route, this.document);
    }
    if (request.method() === 'GET' && (await this.#mayOpen(url, request))) return this.#load(route);
    // "No content" keeps the browser on the page that it shows.
    return route.fulfill({ status: 204 });
  }

  async #mayOpen(url: string, request: Request): Promise<boolean> {
    const frame = frameOf(request);
    if (frame?.parentFrame()) return siteOf(url) === siteOf(this.document.url) || mayAskConsent(frame);
    if (frame && url === this.document.url && this.mayReload) {
      this.mayReload = false;
      return true;
    }
    this.destinations.push(url);
    return false;
  }

  async #load(route: Route): Promise<void> {
    const request = route.request();
    const [url, isFile] = [request.url(), FILES.has(request.resourceType())];
    const body = request.postDataBuffer() ?? undefined;
    try {
      if (!this.allowance.spend(url, body?.toString())) return await route.abort();
      const wanted = { url, method: request.method(), headers: await request.allHeaders(), body, isFile };
      const reply = await this.resources.load(wanted, this.document.url, this.signal);
      if (reply) this.answered += 1;
      if (reply && DATA.has(request.resourceType())) this.hasData = true;
      await (reply && (isFile || mayBeRead(reply, url)) ? fulfil(route, reply) : route.abort());
    } catch (error) {
      if (!request.isNavigationRequest())
        this.losses.push({ url, isFile, isOwn: siteOf(url) === siteOf(this.document.url), error });
      // It may hold each request open until it has news.
      if (codeOf(error) === 'TIMEOUT') this.allowance.close(url);
      await (error instanceof StatusError ? route.fulfill({ status: error.status }) : route.abort());
    }
  }
}

/** The browser does not see redirects, so it would take another site's answer for that of the site that it asked. */
function mayBeRead({ url, headers }: Reply, asked: string): boolean {
  return siteOf(url) === siteOf(asked) || headers.has('access-control-allow-origin');
}

/** A new window asks for its page before it has a frame. */
function frameOf(request: Request): Frame | undefined {
  try {
    return request.frame();
  } catch {
    return undefined;
  }
}

async function mayAskConsent(frame: Frame): Promise<boolean> {
  const element = await frame.frameElement();
  return element.evaluate((node) => Reflect.get(globalThis, 'sluice').mayAskConsent(node) as boolean);
}
