import { createHash } from 'node:crypto';
import { SluiceError } from '../errors.js';
import type { RecordTemplate } from '../extract/records/templates.js';
import type { Settings } from '../settings.js';
import type { ThreadPool } from '../threads/thread-pool.js';
import { siteOf } from '../values/url.js';
import type { Renderer, ResourceLoader } from './browser.js';
import { charsetOf, checkIsPage, HTML_TYPES, type HttpClient, type Reply } from './http-client.js';
import type { Politeness } from './politeness.js';
import type { Problems } from './problems.js';
import type { PageReading } from './read-page.js';
import { readerVersion } from './reader-version.js';
import type { KnownPage } from './types.js';

/** What all the crawls of a worker share. */
export interface CrawlTools {
  settings: Settings;
  http: HttpClient;
  threads: ThreadPool;
  renderer: Renderer;
}

type Validators = Pick<KnownPage, 'etag' | 'lastModified' | 'bodyDigest' | 'readerVersion'>;

export type Fetched =
  | { outcome: 'redirect'; location: string; isPermanent: boolean }
  | { outcome: 'unchanged'; page: KnownPage }
  | { outcome: 'read'; reading: PageReading; validators: Validators; isRendered: boolean };

const MAX_CACHED_SCRIPTS = 100;

/** Catches the walls that are worded in no language that we know. */
function standsInFor(known: KnownPage, { links, subject }: PageReading): boolean {
  return known.kind === 'product' && known.links.length > 0 && links.length === 0 && subject?.price === undefined;
}

/** Fetches one site's pages, and reads each that has changed. Anything but a page or a redirect is thrown. */
export class PageFetcher {
  readonly #readerVersion: string;
  readonly #scripts = new Map<string, Promise<Reply>>();

  constructor(
    private readonly tools: CrawlTools,
    private readonly politeness: Politeness,
    private readonly problems: Problems,
    private readonly domain: string | undefined,
  ) {
    this.#readerVersion = readerVersion(domain, tools.settings.segments);
  }

  async fetch(
    url: string,
    triesSoFar: number,
    known: KnownPage | undefined,
    templates: RecordTemplate[],
  ): Promise<Fetched> {
    const reusable = known?.readerVersion === this.#readerVersion ? known : undefined;
    const headers: Record<string, string> = { accept: 'text/html,application/xhtml+xml,*/*;q=0.1' };
    if (reusable?.etag) headers['if-none-match'] = reusable.etag;
    if (reusable?.lastModified) headers['if-modified-since'] = reusable.lastModified;
    const reply = await this.politeness.request(url, triesSoFar, { headers, types: HTML_TYPES });

    const { status, location } = reply;
    if (location) return { outcome: 'redirect', location, isPermanent: status === 301 || status === 308 };
    if (status === 304 && reusable) return { outcome: 'unchanged', page: reusable };
    checkIsPage(reply);

    const validators: Validators = {
      etag: reply.headers.get('etag') ?? undefined,
      lastModified: reply.headers.get('last-modified') ?? undefined,
      bodyDigest: createHash('sha1').update(reply.body).digest('base64'),
      readerVersion: this.#readerVersion,
    };
    if (reusable && reusable.bodyDigest === validators.bodyDigest) {
      return { outcome: 'unchanged', page: { ...reusable, ...validators } };
    }
    const plain = await this.#read(reply, reply.body, templates);
    const rendered = plain.isShell
      ? await this.#render(reply, templates).catch((error: unknown) => this.problems.addError(url, error))
      : undefined;
    const reading = rendered ?? plain;
    if (known && standsInFor(known, reading)) {
      throw new SluiceError('STAND_IN', "A page without the site's links answered in this product's place.");
    }
    // A shell stays the same while what fills it changes, so it gets no validators.
    return { outcome: 'read', reading, validators: plain.isShell ? {} : validators, isRendered: Boolean(rendered) };
  }

  #read(reply: Reply, html: Buffer | string, templates: RecordTemplate[]): Promise<PageReading> {
    const { threads, settings } = this.tools;
    const source = { html, url: reply.url, charset: charsetOf(reply) };
    return threads.run('readCrawledPage', { ...source, domain: this.domain, segments: settings.segments, templates });
  }

  async #render(document: Reply, templates: RecordTemplate[]): Promise<PageReading> {
    const isOwn = (url: string): boolean => siteOf(url) === siteOf(document.url);
    const mayFetch = async (url: string): Promise<boolean> => !isOwn(url) || this.politeness.allows(url);
    const load: ResourceLoader = async (url, isShared) => {
      if (!(await mayFetch(url))) return undefined;
      const reply = this.#scripts.get(url) ?? this.tools.http.follow(url, this.politeness.requestOptions, mayFetch);
      if (isShared && this.#scripts.size < MAX_CACHED_SCRIPTS) this.#scripts.set(url, reply);
      return reply;
    };
    const { html, destinations } = await this.tools.renderer.render(document, load);
    const reading = await this.#read(document, html, templates);
    return { ...reading, links: [...reading.links, ...destinations.filter(isOwn)] };
  }
}
