import { setMaxListeners } from 'node:events';
import { memoized } from '../collections.js';
import { codeOf, SluiceError } from '../errors.js';
import { isInterruption } from '../graph/leases.js';
import { saveProblems } from '../graph/problems.js';
import type { StoredPage } from '../graph/stored-pages.js';
import { idOf } from '../ids.js';
import { Budget } from '../llm/budget.js';
import type { Place } from './depths.js';
import { Discovery } from './discovery.js';
import type { Lead } from './frontier.js';
import { MAX_REDIRECTS, redirectLoop } from './http-client.js';
import { explainNoProducts } from './no-products.js';
import { SiteRefusal } from './pace.js';
import { type CrawlTools, PageFetcher } from './page-fetcher.js';
import { Politeness } from './politeness.js';
import { Problems } from './problems.js';
import { type LeadHandler, runCrawler } from './run-crawler.js';
import { settlePages } from './settle-pages.js';
import { settleCompany } from './site-company.js';
import { SiteLessons } from './site-lessons.js';
import type { SiteStore } from './site-store.js';
import { SitemapWalk } from './sitemap-walk.js';
import { SiteReview } from './teaching/site-review.js';
import type { SiteTeacher } from './teaching/site-teacher.js';
import { type CrawlReport, NO_STATS, type PageBrief, type PageVisit } from './types.js';
import { visitOf } from './visit-of.js';

export type CrawlEnd = { end: 'SUCCEEDED' | 'FAILED' | 'INTERRUPTED' } | { end: 'MOVED'; url: string };

/** `readAhead`: how many known pages are taken from the graph at once. */
const AT_ONCE = { paced: { requests: 4, readAhead: 20 }, unpaced: { requests: 8, readAhead: 200 } };
/** So many pages in a row, refused or unanswered, mean that the site is down or does not want us. */
const MAX_FAILURES_IN_A_ROW = 25;
const SITE_FAULTS = new Set(['SERVER_BUSY', 'TIMEOUT', 'BOT_CHALLENGE']);

/** One crawl of one site. If it was interrupted, it takes the same way again, and asks only for what it has not stored. */
export class SiteCrawl implements LeadHandler {
  readonly #problems: Problems;
  readonly #sitemaps: SitemapWalk;
  readonly #fetcher: PageFetcher;
  readonly #discovery: Discovery;
  readonly #lessons: SiteLessons;
  readonly #budget: Budget;
  readonly #atOnce: typeof AT_ONCE.paced;
  /** The spellings of one page take turns, and the first that answers stands for all. */
  readonly #turns = new Map<Place, Promise<unknown>>();
  /** Pages that answered 404 or 410, or moved for good. */
  readonly #missing = new Set<string>();
  /** The pages that failed before an interruption are tried again, and then come in a row. */
  readonly #earlierFaults: number;
  #faults = 0;
  #failuresInARow = 0;
  #end: CrawlEnd | undefined;

  constructor(
    private readonly tools: CrawlTools,
    private readonly store: SiteStore,
    known: PageBrief[],
    private readonly teacher: SiteTeacher,
    private readonly signal: AbortSignal,
  ) {
    const { http, threads, settings } = tools;
    const options = store.crawl;
    setMaxListeners(0, signal);
    this.#problems = new Problems((batch) => saveProblems(store.graph, options.id, batch));
    const politenessTo = memoized((site: string) => new Politeness(site, http, settings.crawlDelayMillis, signal));
    this.#fetcher = new PageFetcher(tools, politenessTo, options, known);
    const rank = (urls: string[]): Promise<number[]> => threads.run('rankUrls', { urls, segments: settings.segments });
    this.#discovery = new Discovery(options, known, this.#problems, rank);
    this.#sitemaps = new SitemapWalk(this.#discovery, this.#problems, threads, politenessTo);
    this.#lessons = new SiteLessons(known);
    const { llmCalls, llmTokens } = options.report?.stats ?? NO_STATS;
    this.#budget = new Budget(settings.llm?.budgetTokens ?? 0, llmCalls, llmTokens);
    this.#atOnce = settings.crawlDelayMillis > 0 ? AT_ONCE.paced : AT_ONCE.unpaced;
    this.#earlierFaults = options.report?.siteFaults ?? 0;
  }

  report(): CrawlReport {
    const stats = {
      ...NO_STATS,
      pagesWaiting: this.#end ? 0 : this.#discovery.frontier.getPendingCount(),
      ...this.store.stats(),
      ...this.#problems.stats,
      llmCalls: this.#budget.calls,
      llmTokens: this.#budget.tokens,
    };
    return { stats, problems: this.#problems.listed, siteFaults: Math.max(this.#faults, this.#earlierFaults) };
  }

  /** Returns once all that it fetched is stored. False: it was interrupted. */
  async fetchPages(): Promise<boolean> {
    const interrupt = (): void => this.#stop({ end: 'INTERRUPTED' });
    if (this.signal.aborted) interrupt();
    this.signal.addEventListener('abort', interrupt);
    await runCrawler(this.#discovery.frontier, this.#atOnce.requests, this);
    await this.store.flush();
    return this.#end?.end !== 'INTERRUPTED';
  }

  /** Weighs the site as a whole, and marks what is gone. */
  async conclude(): Promise<CrawlEnd> {
    this.#end = await this.#conclude();
    await this.#problems.flush();
    return this.#end;
  }

  async visit(lead: Lead, triesSoFar: number): Promise<void> {
    if (lead.role === 'sitemap') return this.#sitemaps.visit(lead, triesSoFar);
    const place = this.#discovery.placeOf(lead.url);
    const turn = (this.#turns.get(place) ?? Promise.resolve()).then(() => this.#visitPage(lead, place, triesSoFar));
    const ended: Promise<unknown> = turn
      .catch(() => undefined)
      .then(() => this.#turns.get(place) === ended && this.#turns.delete(place));
    this.#turns.set(place, ended);
    await turn;
    if (lead.role === 'start' && this.store.visits.has(place.key)) await this.#sitemaps.start(lead.url);
  }

  giveUp(lead: Lead, error: unknown): void {
    if (this.#end) return;
    const { url, role } = lead;
    const code = codeOf(error) ?? '';
    if (isInterruption(error)) return this.#stop({ end: 'INTERRUPTED' });
    if (error instanceof SiteRefusal && this.#discovery.isOwn(url)) return this.#fail(error);
    if (role === 'sitemap') return this.#sitemaps.giveUp(lead, error);
    this.#problems.addError(url, error);
    if (code === 'NOT_FOUND') this.#missing.add(this.#discovery.placeOf(url).key);
    if (
      SITE_FAULTS.has(code) &&
      ++this.#faults > this.#earlierFaults &&
      ++this.#failuresInARow === MAX_FAILURES_IN_A_ROW
    ) {
      this.#fail(
        new SluiceError('SITE_UNAVAILABLE', `${MAX_FAILURES_IN_A_ROW} pages in a row failed, so the crawl stopped.`),
      );
    }
  }

  async #visitPage(lead: Lead, place: Place, triesSoFar: number): Promise<void> {
    const { store, teacher } = this;
    const { key } = place;
    if (store.isDone(key) && !lead.isRereading) return;
    const { page: known, trace } = (store.isDone(key) ? undefined : await this.#takeKnown(key)) ?? {};
    if (known && trace) return this.#follow(lead, place, await store.replay(key, known, trace));

    const { templates } = this.#lessons;
    const lessons = {
      templates,
      teaching: teacher.teachingFor(idOf('page', key)),
      isNearHome: store.nearHome.admits(key),
    };
    const fetched = await this.#fetcher.fetch(
      lead.url,
      triesSoFar,
      lead.isRereading ? undefined : teacher.outdate(known),
      lessons,
    );
    this.#failuresInARow = 0;
    if (fetched.outcome === 'redirect') {
      const isElsewhere = this.#discovery.placeOf(fetched.location) !== place;
      if (fetched.isPermanent && isElsewhere) this.#missing.add(key);
      return this.#redirect(lead, fetched.location);
    }
    const visit = visitOf(lead.url, place, fetched, store.visits.get(key) ?? known);
    if (fetched.outcome === 'read') {
      visit.trace.awaitedPlaces = this.#lessons.awaitedPlaces(fetched.reading, templates);
      await teacher.noteReading(visit.page, fetched.reading);
      this.#discovery.reread(fetched.overdue ?? []);
    }
    await this.#follow(lead, place, visit);
    // Fetching on would be in vain. The failure itself surfaces when the store is flushed.
    await store.save(key, visit).catch(() => this.#stop({ end: 'INTERRUPTED' }));
  }

  #takeKnown(key: string): Promise<StoredPage | undefined> {
    return this.store.known.take(key, () =>
      this.#discovery.frontier.upcoming(this.#atOnce.readAhead).map(({ url }) => this.#discovery.placeOf(url).key),
    );
  }

  /** All that a visit does to the crawl, whether it was made just now or before an interruption. */
  async #follow(lead: Lead, place: Place, visit: PageVisit): Promise<void> {
    if (!lead.isRereading) this.#discovery.frontier.countPage();
    for (const { url, code, message } of visit.trace.problems ?? []) this.#problems.add(url, code, message);
    this.#discovery.reread(this.#lessons.note(visit));
    await this.#discovery.followLinks(place, visit);
  }

  async #redirect(lead: Lead, location: string): Promise<void> {
    const via = [...(lead.via ?? []), lead.url];
    if (via.includes(location) || via.length > MAX_REDIRECTS) throw redirectLoop();
    if (this.#discovery.isOwn(location)) await this.#discovery.followRedirect(lead, location, via);
    else if (lead.role === 'start' && this.store.known.isEmpty && this.store.visits.size === 0)
      this.#stop({ end: 'MOVED', url: location });
    else throw new SluiceError('OFF_SITE', `It redirects to another site: ${location}`);
  }

  async #conclude(): Promise<CrawlEnd> {
    const { store } = this;
    const { graph, crawl, visits } = store;
    const { url, onlyUrls, maxPages } = crawl;
    if (!this.#end || this.#end.end === 'FAILED') {
      const waiting = this.#discovery.reportLeftovers((key) => visits.has(key));
      const message = `The crawl stopped at its limit of ${maxPages} pages. Raise maxPages to go on.`;
      if (waiting > 0 && !this.#end) this.#problems.addFirst(url, 'PAGE_LIMIT', message);
    }
    // A site that shows no product at all is more likely closed for maintenance than sold out.
    const isComplete = !this.#end && !onlyUrls && this.#problems.leaveCrawlComplete && store.stats().records > 0;
    const placeOf = (page: string): Place => this.#discovery.placeOf(page);
    const nearHome = await settlePages(store, { isComplete, missing: this.#missing, placeOf });
    await this.#review();
    await store.rows.settle(isComplete);
    if (visits.size > 0) await settleCompany(graph, crawl, nearHome);

    if (this.#end) return this.#end;
    if (visits.size === 0 && !(onlyUrls && this.#missing.size > 0)) return { end: 'FAILED' };
    if (!onlyUrls && store.stats().records === 0) {
      this.#problems.addFirst(url, 'NO_PRODUCTS', await explainNoProducts(store, this.#problems));
    }
    return { end: 'SUCCEEDED' };
  }

  async #review(): Promise<void> {
    if (this.#end) return;
    const { store, teacher, signal } = this;
    const crawl = { store, teacher, signal, fetcher: this.#fetcher, problems: this.#problems };
    await new SiteReview(crawl, this.tools.model, this.#budget).run();
  }

  #fail(error: SluiceError): void {
    this.#problems.addFirst(this.store.crawl.url, error.code, error.message);
    this.#stop({ end: 'FAILED' });
  }

  #stop(end: CrawlEnd): void {
    this.#end ??= end;
    this.#discovery.frontier.close();
  }
}
