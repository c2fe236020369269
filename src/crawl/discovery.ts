import { batchesOf } from '../collections.js';
import { pageKeyOf, siteOf } from '../values/url.js';
import { type Address, Depths, type Place } from './depths.js';
import { SiteSearches } from './forms/site-searches.js';
import { Frontier, type Lead } from './frontier.js';
import { isPictureFile, ruleAgainst } from './link-rules.js';
import type { Problems } from './problems.js';
import { unpackSkipped } from './skipped-links.js';
import { Traps } from './traps/traps.js';
import type { CrawlOptions, PageBrief, PageVisit } from './types.js';

/** The sieve ranks new pages from 0 to 1. What a result page lists goes before them, and known pages before that,
 * so that a capped recrawl covers the same ones. */
const PRIORITY = { start: 4, sitemap: 3, knownPage: 2, listed: 1 };
/** Sitemaps are read until the crawl has this many times more addresses to choose from than it may fetch. */
const SITEMAP_SURPLUS = 5;
const RANKING_BATCH_SIZE = 5000;

/** Decides which addresses join the frontier, and how urgently, and reports those that do not. */
export class Discovery {
  readonly frontier: Frontier;
  readonly #depths = new Depths();
  readonly #traps = new Traps();
  readonly #searches = new SiteSearches();
  readonly #queued = new Set<string>();
  /** A plain link to one of these may yet turn up. */
  readonly #nofollow = new Set<string>();
  readonly #site: string;
  #hasSearched = false;

  constructor(
    private readonly options: CrawlOptions,
    known: PageBrief[],
    private readonly problems: Problems,
    private readonly rank: (urls: string[]) => Promise<number[]>,
  ) {
    const { url, onlyUrls, maxPages, maxDepth } = options;
    this.#site = siteOf(url);
    this.frontier = new Frontier(maxPages, { admits: (lead) => this.#admits(lead), onExhausted: () => this.#search() });
    if (!onlyUrls) this.#queueAt(0, { url, role: 'start', priority: PRIORITY.start });
    const asked = new Set(onlyUrls);
    const pages = known.filter((page) => (onlyUrls ? asked.has(page.url) : page.depth <= maxDepth));
    // Short addresses first, as links would bring them, so that a variation is known for one.
    for (const page of pages.sort((a, b) => a.url.length - b.url.length)) {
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

  /** Notes on the page how stale it was, since a later visit that finds it unchanged cannot tell. */
  async followLinks(from: Place, { page, rows = [], marks, trace }: PageVisit): Promise<void> {
    const { links, listing } = page;
    for (const [code, url] of unpackSkipped(page.skipped, page.url)) {
      if (code === 'NOFOLLOW') this.#nofollow.add(url);
      else this.problems.addSkip(url, code);
    }
    if (this.options.onlyUrls) return;
    const reached = this.#unqueued(this.#depths.link(from, links, listing?.paging));
    const worthFinding = reached.filter(({ place }) => this.#traps.meet(place));
    if (marks) page.staleness = this.#traps.judge(marks, worthFinding.length > 0);
    // A page that was stored before an interruption has been judged already.
    else if (trace.marks) this.#traps.judge(trace.marks, false);
    this.#traps.charge(from, page.staleness);
    this.#searches.note(from, page);
    // Links may go on for longer than the crawl does.
    if (this.frontier.pagesLeft <= this.options.maxPages / 2) this.#search();
    const listed = [...(listing?.paging ?? []), ...rows.map(({ content }) => content.url)];
    await this.#queuePages(reached, new Set(listing?.isUnpriced ? [] : listed));
  }

  async followRedirect(lead: Lead, url: string, via: string[]): Promise<void> {
    // The start's target may be queued as a known page, but it is the start that leads to the sitemaps.
    if (lead.role === 'start') this.#queued.delete(url);
    this.#queue({ ...lead, url, via });
    await this.#queuePages(this.#unqueued(this.#depths.reach(url, this.placeOf(lead.url).depth)));
  }

  reread(urls: string[]): void {
    for (const url of urls) this.frontier.add({ url, role: 'page', priority: PRIORITY.knownPage, isRereading: true });
  }

  addSitemap(url: string, via: string[]): void {
    if (this.options.maxDepth > 0) this.frontier.add({ url, via, role: 'sitemap', priority: PRIORITY.sitemap });
  }

  get wantsAddresses(): boolean {
    return this.#queued.size < this.options.maxPages * SITEMAP_SURPLUS;
  }

  async followSitemap(pages: string[]): Promise<void> {
    const listed = pages.filter((url) => this.#mayFetch(url));
    const reached = listed.flatMap((url) => this.#depths.reach(url, 1));
    for (const { place } of reached) this.#traps.meet(place);
    for (const url of listed) this.#traps.trust(this.placeOf(url));
    await this.#queuePages(this.#unqueued(reached));
  }

  /** Reports what was found and never asked for. Gives the number of pages whose turn did not come. */
  reportLeftovers(isVisited: (key: string) => boolean): number {
    const { onlyUrls, maxDepth } = this.options;
    const waiting = this.frontier.waiting.filter((lead) => !isVisited(pageKeyOf(lead.url)) && this.#admits(lead));
    for (const { url } of waiting) this.problems.addSkip(url, 'NOT_REACHED');
    if (onlyUrls) return waiting.length;
    const tooDeep = `It lies over ${maxDepth} links deep. Raise maxDepth to reach it.`;
    for (const { url, place } of this.#depths.addresses) {
      if (place.depth > maxDepth && this.isOwn(url)) this.problems.add(url, 'DEPTH_LIMIT', tooDeep);
    }
    for (const url of this.#nofollow) {
      if (!this.#queued.has(url) && !isVisited(pageKeyOf(url))) this.problems.addSkip(url, 'NOFOLLOW');
    }
    if (this.#hasSearched || !this.#searches.hasListing) {
      for (const { url } of this.#searches.main.filter(({ needsPost }) => needsPost)) {
        this.problems.add(url, 'FORM_NEEDS_POST', "The site's search form needs POST, which a crawl never sends.");
      }
    }
    return waiting.length;
  }

  #admits({ url, isUnproven }: Lead): boolean {
    if (!isUnproven || !this.#traps.isCutOff(this.placeOf(url))) return true;
    this.problems.addSkip(url, 'TRAP');
    return false;
  }

  /** For an address that no link rule has seen yet. */
  #mayFetch(address: string): boolean {
    const url = new URL(address);
    const rule = ruleAgainst(url);
    if (siteOf(url) !== this.#site) this.problems.add(address, 'OFF_SITE', 'It is on another site.');
    else if (!rule) return true;
    else if (!isPictureFile(url)) this.problems.addSkip(address, rule);
    return false;
  }

  /** Submits the main search form, where links have led to no listing, or where an earlier crawl had to. */
  #search(): void {
    if (this.#hasSearched) return;
    const searches = this.#searches.main.filter(({ needsPost }) => !needsPost);
    if (this.#searches.hasListing && !searches.some(({ url }) => this.#queued.has(url))) return;
    this.#hasSearched = searches.length > 0;
    for (const { url, from } of searches.filter((search) => this.#mayFetch(search.url))) {
      this.#queueAt(from.depth + 1, { url, role: 'page', priority: PRIORITY.knownPage });
    }
  }

  #unqueued(reached: Address[]): Address[] {
    return reached.filter(({ url, place }) => place.depth <= this.options.maxDepth && !this.#queued.has(url));
  }

  async #queuePages(addresses: Address[], listed: ReadonlySet<string | undefined> = new Set()): Promise<void> {
    if (this.options.onlyUrls) return;
    const urls = [...new Set(addresses.map(({ url }) => url))];
    for (const url of urls) this.#queued.add(url);
    for (const batch of batchesOf(urls, RANKING_BATCH_SIZE)) {
      const ranks = await this.rank(batch);
      for (const [index, url] of batch.entries()) {
        const priority = listed.has(url) ? PRIORITY.listed : (ranks[index] ?? 0);
        this.frontier.add({ url, role: 'page', priority, isUnproven: true });
      }
    }
  }

  #queueAt(depth: number, lead: Lead): void {
    this.#depths.reach(lead.url, depth);
    if (this.placeOf(lead.url).depth <= this.options.maxDepth) this.#queue(lead);
  }

  #queue(lead: Lead): void {
    if (this.#queued.has(lead.url)) return;
    this.#queued.add(lead.url);
    this.#traps.meet(this.placeOf(lead.url));
    this.frontier.add(lead);
  }
}
