import { setMaxListeners } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Browser } from 'playwright';
import which from 'which';
import { messageOf, SluiceError } from '../errors.js';
import type { Settings } from '../settings.js';
import { type Reply, USER_AGENT } from './http-client.js';
import { pageScriptSource } from './rendering/page-scripts.js';
import type { SiteResources } from './rendering/site-resources.js';
import { Tab } from './rendering/tab.js';
import { Traffic } from './rendering/traffic.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
/** The browser has no network of its own. All that it loads comes through the crawl's guarded client. */
const NO_NETWORK = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
];
const MAX_OPEN_PAGES = 8;
const PAGE_HEAP_MEGABYTES = 1024;
const WINDOW = { width: 1280, height: 900 };
/** A page hangs if it gives no sign of life for so long, while it waits for no answer of ours. */
const HANG_SECONDS = 15;
/** However slow the site's pace. */
const GIVE_UP_MINUTES = 10;
const IDLE_MILLIS = 60_000;

interface Visit<T> {
  /** A page that has been fetched already. */
  document: Reply;
  resources: SiteResources;
  signal: AbortSignal | undefined;
  /** Called once the page is drawn. */
  use: (tab: Tab) => Promise<T>;
}

/** There is none, or it does not start. */
export class NoBrowser extends SluiceError {}

export async function findBrowser(): Promise<string | undefined> {
  const { chromium } = await import('playwright');
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }));
  return [...onPath, MAC_CHROME, chromium.executablePath()].find((path) => path && existsSync(path)) ?? undefined;
}

async function launch({ path, useSandbox }: Settings['browser']): Promise<Browser> {
  const executablePath = path ?? (await findBrowser());
  if (!executablePath) throw new Error('install Chromium, or set SLUICE_BROWSER.');
  const { chromium } = await import('playwright');
  return chromium.launch({
    executablePath,
    args: [...NO_NETWORK, `--js-flags=--max-old-space-size=${PAGE_HEAP_MEGABYTES}`],
    // Chromium refuses to start its sandbox as root.
    chromiumSandbox: useSandbox && process.getuid?.() !== 0,
    handleSIGINT: false,
    handleSIGTERM: false,
  });
}

const firstLineOf = (error: unknown): string => messageOf(error).split('\n')[0] ?? '';

/** Fails once the page hangs or has had its time, and ends with `signal`. */
async function watch(tab: Tab, signal: AbortSignal): Promise<never> {
  let silentSeconds = 0;
  for (let seconds = 0; seconds < GIVE_UP_MINUTES * 60; seconds += 1) {
    const before = tab.answers;
    await sleep(1000, undefined, { signal });
    if (tab.answers > before) silentSeconds = 0;
    else if (tab.traffic.isIdle && ++silentSeconds === HANG_SECONDS) throw new Error(`it hung for ${HANG_SECONDS} s.`);
  }
  throw new Error(`it took more than ${GIVE_UP_MINUTES} minutes.`);
}

async function renderIn<T>(browser: Browser, { document, resources, signal, use }: Visit<T>): Promise<T> {
  signal?.throwIfAborted();
  const context = await browser.newContext({
    userAgent: USER_AGENT,
    viewport: WINDOW,
    serviceWorkers: 'block',
    acceptDownloads: false,
  });
  const ending = new AbortController();
  const end = (): void => ending.abort();
  // Each of the page's requests listens.
  setMaxListeners(0, ending.signal);
  signal?.addEventListener('abort', end);
  try {
    const traffic = new Traffic(document, resources, ending.signal);
    await context.addInitScript(pageScriptSource());
    await context.route('**/*', (route) => traffic.answer(route));
    const tab = new Tab(await context.newPage(), traffic);
    return await Promise.race([tab.open(document.url).then(() => use(tab)), watch(tab, ending.signal)]);
  } finally {
    signal?.removeEventListener('abort', end);
    end();
    await context.close().catch(() => undefined);
  }
}

/** One Chromium for a worker, which runs only while pages need it. Each page has a context of its own. */
export class Renderer {
  readonly #limit = pLimit(MAX_OPEN_PAGES);
  #browser: Promise<Browser> | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly settings: Settings['browser']) {}

  async render<T>(visit: Visit<T>): Promise<T> {
    try {
      return await this.#limit(async () => {
        const browser = await this.#start();
        return renderIn(browser, visit).catch(async (error: unknown) => {
          if (browser.isConnected()) throw error;
          // It may be another page that brought the whole browser down.
          return renderIn(await this.#start(), visit);
        });
      });
    } catch (error) {
      if (error instanceof SluiceError) throw error;
      throw new SluiceError('NOT_RENDERED', `The browser could not draw this page: ${firstLineOf(error)}`);
    } finally {
      clearTimeout(this.#idleTimer);
      this.#idleTimer = setTimeout(() => this.#limit.activeCount === 0 && void this.close(), IDLE_MILLIS).unref();
    }
  }

  async close(): Promise<void> {
    const browser = this.#browser;
    this.#browser = undefined;
    await browser?.then((running) => running.close()).catch(() => undefined);
  }

  #start(): Promise<Browser> {
    const forget = (): void => {
      if (this.#browser === browser) this.#browser = undefined;
    };
    const browser: Promise<Browser> = (this.#browser ??= launch(this.settings).then(
      (running) => running.once('disconnected', forget),
      (error: unknown) => {
        forget();
        throw new NoBrowser('NOT_RENDERED', `There is no browser to draw this page: ${firstLineOf(error)}`);
      },
    ));
    return browser;
  }
}
