import { createHash } from 'node:crypto';
import { SluiceError } from '../errors.js';
import type { LanguageModel } from '../llm/language-model.js';
import type { PageSource } from '../page/parse-page.js';
import type { Settings } from '../settings.js';
import type { ThreadPool } from '../threads/thread-pool.js';
import { isSiteRoot, siteOf } from '../values/url.js';
import type { Renderer } from './browser.js';
import { charsetOf, checkIsPage, HTML_TYPES, type HttpClient, type Reply } from './http-client.js';
import type { Politeness } from './politeness.js';
import type { CrawledPage, PageReading } from './read-page.js';
import { readerVersion } from './reader-version.js';
import { ScriptTemplates } from './rendering/script-templates.js';
import { SiteRenderer } from './rendering/site-renderer.js';
import { SiteResources } from './rendering/site-resources.js';
import type { CrawlOptions, CrawlProblem, KnownPage, PageBrief } from './types.js';

/** What all the crawls of a worker share. */
export interface CrawlTools {
  settings: Settings;
  http: HttpClient;
  threads: Pick<ThreadPool, 'run'>;
  renderer: Renderer;
  model?: LanguageModel;
}

/** What the rest of the crawl knows about a page. */
type Briefing = Pick<CrawledPage, 'templates' | 'teaching' | 'isNearHome'>;

type Validators = Pick<KnownPage, 'etag' | 'lastModified' | 'bodyDigest' | 'readerVersion'>;

export type Fetched =
  | { outcome: 'redirect'; location: string; isPermanent: boolean }
  | { outcome: 'unchanged'; page: KnownPage }
  | {
      outcome: 'read';
      reading: PageReading;
      /** What the next crawl needs to know of how it was read. */
      memo: Validators & Pick<KnownPage, 'scriptTemplate' | 'isRendered'>;
      /** What could not be read of it. */
      problems?: CrawlProblem[];
      /** Other pages that have turned out to need the browser. */
      overdue?: string[];
    };

const robotsTagOf = ({ headers }: Reply): string | undefined => headers.get('x-robots-tag') ?? undefined;

/** Catches the walls that are worded in no language that we know. */
function standsInFor(known: KnownPage, { links, leads, subject }: PageReading): boolean {
  const hasLinks = links.length > 0 || Boolean(leads.skipped);
  return known.kind === 'product' && known.links.length > 0 && !hasLinks && subject?.price === undefined;
}

/** Fetches one site's pages, and reads each that has changed. Anything but a page or a redirect is thrown. */
export class PageFetcher {
  readonly #politeness: Politeness;
  readonly #readerVersion: string;
  readonly #scriptTemplates: ScriptTemplates;
  readonly #renderer: SiteRenderer;
  #isSiteUnlisted: boolean | undefined;

  constructor(
    private readonly tools: CrawlTools,
    politenessTo: (site: string) => Politeness,
    private readonly options: Pick<CrawlOptions, 'url' | 'domain'>,
    known: PageBrief[],
  ) {
    const { settings, renderer } = tools;
    this.#politeness = politenessTo(siteOf(options.url));
    const { signal } = this.#politeness.requestOptions;
    this.#readerVersion = readerVersion(options.domain, settings.segments);
    this.#isSiteUnlisted = known.some(({ isSiteUnlisted }) => isSiteUnlisted);
    this.#scriptTemplates = new ScriptTemplates(known);
    this.#renderer = new SiteRenderer(renderer, new SiteResources(politenessTo), this.#scriptTemplates, signal);
  }

  async fetch(url: string, triesSoFar: number, known: KnownPage | undefined, lessons: Briefing): Promise<Fetched> {
    const isCurrent = known?.readerVersion === this.#readerVersion;
    const reusable = isCurrent && !this.#scriptTemplates.needsBrowser(known.scriptTemplate) ? known : undefined;
    const headers: Record<string, string> = { accept: 'text/html,application/xhtml+xml,*/*;q=0.1' };
    if (reusable?.etag) headers['if-none-match'] = reusable.etag;
    if (reusable?.lastModified) headers['if-modified-since'] = reusable.lastModified;
    const reply = await this.#politeness.request(url, triesSoFar, { headers, types: HTML_TYPES });

    const { status, location } = reply;
    if (location) return { outcome: 'redirect', location, isPermanent: status === 301 || status === 308 };
    if (status === 304 && reusable) return this.#unchanged(reusable);
    checkIsPage(reply);

    const validators: Validators = {
      etag: reply.headers.get('etag') ?? undefined,
      lastModified: reply.headers.get('last-modified') ?? undefined,
      bodyDigest: createHash('sha1')
        .update(reply.body)
        .update(robotsTagOf(reply) ?? '')
        .digest('base64'),
      readerVersion: this.#readerVersion,
    };
    if (reusable && reusable.bodyDigest === validators.bodyDigest)
      return this.#unchanged({ ...reusable, ...validators });

    const fetched = await this.#read(reply, validators, known, lessons);
    if (known && standsInFor(known, fetched.reading)) {
      throw new SluiceError('STAND_IN', "A page without the site's links answered in this product's place.");
    }
    if (isSiteRoot(url)) this.#isSiteUnlisted = fetched.reading.leads.isSiteUnlisted;
    return fetched;
  }

  read(source: PageSource, lessons: Briefing): Promise<PageReading> {
    const { threads, settings } = this.tools;
    return threads.run('readCrawledPage', {
      ...source,
      ...lessons,
      domain: this.options.domain,
      segments: settings.segments,
      isSiteUnlisted: this.#isSiteUnlisted,
    });
  }

  #unchanged(page: KnownPage): Fetched {
    if (page.scriptTemplate) this.#scriptTemplates.passOver(page.scriptTemplate, page.url);
    return { outcome: 'unchanged', page };
  }

  async #read(
    document: Reply,
    validators: Validators,
    known: KnownPage | undefined,
    lessons: Briefing,
  ): Promise<Extract<Fetched, { outcome: 'read' }>> {
    const { url } = document;
    const source = { url, html: document.body, charset: charsetOf(document), robotsTag: robotsTagOf(document) };
    const read = async (html: Buffer | string): Promise<PageReading> => ({
      ...(await this.read({ ...source, html }, lessons)),
      source: { ...source, html },
    });
    const plain = await read(document.body);
    const sign = plain.scriptSign;
    if (!sign) return { outcome: 'read', reading: plain, memo: validators };

    const { drawn, problem, scriptTemplate, isStatic, overdue } = await this.#renderer.consider({
      document,
      plain,
      sign,
      known,
      read,
    });
    return {
      outcome: 'read',
      reading: drawn ?? plain,
      // The HTML stays the same while what fills it changes, so such a page gets no validators.
      memo: { ...(isStatic && validators), scriptTemplate, isRendered: drawn && true },
      problems: problem && [{ url, code: problem.code, message: problem.message }],
      overdue,
    };
  }
}
