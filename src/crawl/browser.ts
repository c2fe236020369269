import { existsSync } from 'node:fs';
import pLimit from 'p-limit';
import type { Browser, BrowserContext, Route } from 'playwright';
import which from 'which';
import { messageOf, SluiceError } from '../errors.js';
import { NOTE_LAYOUT } from '../page/layout.js';
import type { Settings } from '../settings.js';
import { webUrl } from '../values/url.js';
import { type Reply, USER_AGENT } from './http-client.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
/** The browser has no network of its own. All that it loads comes through the crawl's guarded client. */
const NO_NETWORK = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
];
const NEEDED_RESOURCES = new Set(['script', 'stylesheet', 'xhr', 'fetch']);
const PASSED_HEADERS = ['content-type', 'content-security-policy', 'access-control-allow-origin'];
const MAX_OPEN_PAGES = 4;
const SETTLE_MILLIS = 20_000;
const GIVE_UP_MILLIS = 30_000;

export interface Rendering {
  html: string;
  /** Where its scripts tried to send the visitor. */
  destinations: string[];
}

/** Undefined for a resource that may not be loaded. A site's pages share their scripts and style sheets. */
export type ResourceLoader = (url: string, isShared: boolean) => Promise<Reply | undefined>;

export async function findBrowser(): Promise<string | undefined> {
  const { chromium } = await import('playwright');
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }));
  return [...onPath, MAC_CHROME, chromium.executablePath()].find((path) => path && existsSync(path)) ?? undefined;
}

function answer(route: Route, { status, headers, body }: Reply): Promise<void> {
  const passed = [...headers].filter(([name]) => PASSED_HEADERS.includes(name));
  return route.fulfill({ status, headers: Object.fromEntries(passed), body });
}

async function renderIn(context: BrowserContext, document: Reply, load: ResourceLoader): Promise<Rendering> {
  const page = await context.newPage();
  const destinations: string[] = [];
  let isLoaded = false;
  await context.route('**/*', async (route) => {
    const request = route.request();
    const url = request.method() === 'GET' ? webUrl(request.url()) : undefined;
    if (request.isNavigationRequest()) {
      if (url && isLoaded) destinations.push(url);
      // "No content" keeps the browser on the page that it shows.
      const reply = isLoaded ? route.fulfill({ status: 204 }) : answer(route, document);
      isLoaded = true;
      return reply.catch(() => undefined);
    }
    const type = request.resourceType();
    const reply =
      url &&
      NEEDED_RESOURCES.has(type) &&
      (await load(url, type === 'script' || type === 'stylesheet').catch(() => undefined));
    return (reply ? answer(route, reply) : route.abort()).catch(() => undefined);
  });
  await page.goto(document.url, { waitUntil: 'commit' });
  // A page that never stops polling is read as it stands.
  await page.waitForLoadState('networkidle', { timeout: SETTLE_MILLIS }).catch(() => undefined);
  // A page that breaks the measuring is read without its layout.
  await page.evaluate(NOTE_LAYOUT).catch(() => undefined);
  return { html: await page.content(), destinations };
}

/** One Chromium for a worker, started when a page first needs it. */
export class Renderer {
  readonly #limit = pLimit(MAX_OPEN_PAGES);
  #browser: Promise<Browser> | undefined;

  constructor(private readonly settings: Settings['browser']) {}

  /** Runs the scripts of a page that has been fetched already. */
  render(document: Reply, load: ResourceLoader): Promise<Rendering> {
    return this.#limit(async () => {
      const browser = await (this.#browser ??= this.#launch());
      const context = await browser.newContext({
        userAgent: USER_AGENT,
        serviceWorkers: 'block',
        acceptDownloads: false,
      });
      const timer = setTimeout(() => void context.close().catch(() => undefined), GIVE_UP_MILLIS);
      try {
        return await renderIn(context, document, load);
      } finally {
        clearTimeout(timer);
        await context.close();
      }
    }).catch((error: unknown) => {
      const cause = messageOf(error).split('\n')[0];
      throw new SluiceError('NOT_RENDERED', `Scripts draw this page, and it could not be rendered: ${cause}`);
    });
  }

  async close(): Promise<void> {
    await (await this.#browser?.catch(() => undefined))?.close();
  }

  async #launch(): Promise<Browser> {
    const executablePath = this.settings.path ?? (await findBrowser());
    if (!executablePath) throw new Error('there is no browser. Install Chromium, or set SLUICE_BROWSER.');
    const { chromium } = await import('playwright');
    const browser = await chromium.launch({
      executablePath,
      args: NO_NETWORK,
      // Chromium refuses to start its sandbox as root.
      chromiumSandbox: this.settings.useSandbox && process.getuid?.() !== 0,
      handleSIGINT: false,
      handleSIGTERM: false,
    });
    return browser.once('disconnected', () => (this.#browser = undefined));
  }
}
