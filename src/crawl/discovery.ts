import { batchesOf } from '../collections.js';
import { siteOf } from '../values/url.js';
import { type Address, Depths, type Place } from './depths.js';
import { Frontier, type Lead } from './frontier.js';
import { mayBePage } from './link-rules.js';
import type { Sitemap } from './sitemap.js';
import type { CrawlOptions, KnownPage, PageVisit } from './types.js';

/** The sieve ranks new pages from 0 to 1. What a result page lists goes before them, and known pages before that,
 * so that a capped recrawl covers the same ones. */
const PRIORITY = { start: 4, sitemap: 3, knownPage: 2, listed: 1 };
const MAX_SITEMAPS = 1000;
/** Sitemaps are read until the crawl has this many times more addresses to choose from than it may fetch. */
const SITEMAP_SURPLUS = 5;
const RANKING_BATCH_SIZE = 5000;

/** Decides which addresses join the frontier, and how urgently. */
export class Discovery {
  readonly frontier: Frontier;
  readonly #depths = new Depths();
  readonly #queued = new Set<string>();
  readonly #site: string;
  #sitemapCount = 0;

  constructor(
    private readonly options: CrawlOptions,
    known: KnownPage[],
    private readonly rank: (urls: string[]) => Promise<number[]>,
  ) {
    const { url, onlyUrls, maxPages, maxDepth } = options;
    this.#site = siteOf(url);
    this.frontier = new Frontier(maxPages);
    if (!onlyUrls) this.#queueAt(0, { url, role: 'start', priority: PRIORITY.start });
    const asked = new Set(onlyUrls);
    for (const page of known.filter((page) => (onlyUrls ? asked.has(page.url) : page.depth <= maxDepth))) {
      const priority = PRIORITY.knownPage + Number(page.kind === 'product') / 2;
      this.#queueAt(page.depth, { url: page.url, role: 'page', priority });
    }
    // A page that is gone is no longer known, and may have come back. Links will bring it nearer than the limit.
    for (const page of asked) this.#queueAt(maxDepth, { url: page, role: 'page', priority: PRIORITY.knownPage });
  }

  placeOf(url: string): Place {
    return this.#depths.addressOf(url).place;
  }

  isOwn(url: string): boolean {
    return siteOf(url) === this.#site;
  }

  /** Pages that links led to, but only from too far. */
  get outOfReach(): string[] {
    const tooDeep = [...this.#depths.addresses].filter(({ place }) => place.depth > this.options.maxDepth);
    return this.options.onlyUrls ? [] : tooDeep.map(({ url }) => url);
  }

  /** Gives the links back as the strings that it holds already, so that a menu is kept once and not once a page. */
  async followLinks(from: Place, { page: { links, listing }, rows = [] }: PageVisit): Promise<string[]> {
    const reached = this.#depths.link(from, links, listing?.paging);
    const listed = [...(listing?.paging ?? []), ...rows.map(({ content }) => content.url)];
    await this.#queuePages(reached, new Set(listing?.isUnpriced ? [] : listed));
    return from.links.map(({ url }) => url);
  }

  async followRedirect(lead: Lead, url: string, via: string[]): Promise<void> {
    const next = { ...lead, url, via };
    if (lead.role === 'sitemap') return this.#queue(next);
    // The start's target may be queued as a known page, but it is the start that leads to the sitemaps.
    if (lead.role === 'start') this.#queued.delete(url);
    this.#queue(next);
    await this.#queuePages(this.#depths.reach(url, this.placeOf(lead.url).depth));
  }

  reread(urls: string[]): void {
    for (const url of urls) this.frontier.add({ url, role: 'page', priority: PRIORITY.knownPage, isRereading: true });
  }

  addSitemaps(urls: string[]): void {
    if (this.options.maxDepth === 0) return;
    for (const url of urls.filter((sitemap) => this.isOwn(sitemap))) {
      if (this.#sitemapCount++ < MAX_SITEMAPS) this.#queue({ url, role: 'sitemap', priority: PRIORITY.sitemap });
    }
  }

  get wantsSitemaps(): boolean {
    return this.#queued.size - this.#sitemapCount < this.options.maxPages * SITEMAP_SURPLUS;
  }

  async followSitemap({ pages, sitemaps }: Sitemap): Promise<void> {
    this.addSitemaps(sitemaps);
    const own = pages.filter((url) => this.isOwn(url) && mayBePage(new URL(url)));
    await this.#queuePages(own.flatMap((url) => this.#depths.reach(url, 1)));
  }

  async #queuePages(reached: Address[], listed: ReadonlySet<string | undefined> = new Set()): Promise<void> {
    if (this.options.onlyUrls) return;
    const isNew = ({ url, place }: Address): boolean => place.depth <= this.options.maxDepth && !this.#queued.has(url);
    const urls = [...new Set(reached.filter(isNew).map(({ url }) => url))];
    for (const url of urls) this.#queued.add(url);
    for (const batch of batchesOf(urls, RANKING_BATCH_SIZE)) {
      const ranks = await this.rank(batch);
      for (const [index, url] of batch.entries())
        this.frontier.add({ url, role: 'page', priority: listed.has(url) ? PRIORITY.listed : (ranks[index] ?? 0) });
    }
  }

  #queueAt(depth: number, lead: Lead): void {
    this.#depths.reach(lead.url, depth);
    this.#queue(lead);
  }

  #queue(lead: Lead): void {
    if (this.#queued.has(lead.url)) return;
    this.#queued.add(lead.url);
    this.frontier.add(lead);
  }
}
