import { setMaxListeners } from 'node:events';
import { memoized } from '../collections.js';
import { codeOf, SluiceError } from '../errors.js';
import type { RecordTemplate } from '../extract/records/templates.js';
import type { Crawl } from '../graph/crawls.js';
import { isInterruption } from '../graph/leases.js';
import { saveProblems } from '../graph/problems.js';
import { idOf } from '../ids.js';
import { Budget } from '../llm/budget.js';
import type { Place } from './depths.js';
import { Discovery } from './discovery.js';
import type { Lead } from './frontier.js';
import { MAX_REDIRECTS } from './http-client.js';
import { explainNoProducts } from './no-products.js';
import { SiteRefusal } from './pace.js';
import { type CrawlTools, type Fetched, PageFetcher } from './page-fetcher.js';
import { Politeness } from './politeness.js';
import { Problems } from './problems.js';
import { type LeadHandler, runCrawler } from './run-crawler.js';
import { SiteLessons } from './site-lessons.js';
import type { SiteStore } from './site-store.js';
import { SitemapWalk } from './sitemap-walk.js';
import { SiteReview } from './teaching/site-review.js';
import type { SiteTeacher } from './teaching/site-teacher.js';
import { type CrawlReport, NO_STATS, type PageVisit } from './types.js';

export type CrawlEnd = { end: 'SUCCEEDED' | 'FAILED' | 'INTERRUPTED' } | { end: 'MOVED'; url: string };

const CONCURRENCY = { paced: 4, unpaced: 8 };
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
    private readonly options: Crawl,
    private readonly tools: CrawlTools,
    private readonly store: SiteStore,
    private readonly teacher: SiteTeacher,
    private readonly signal: AbortSignal,
  ) {
    const { http, threads, settings } = tools;
    setMaxListeners(0, signal);
    this.#problems = new Problems((batch) => saveProblems(store.graph, options.id, batch));
    const politenessTo = memoized((site: string) => new Politeness(site, http, settings.crawlDelayMillis, signal));
    this.#fetcher = new PageFetcher(tools, politenessTo, options, [...store.pages.values()]);
    const rank = (urls: string[]): Promise<number[]> => threads.run('rankUrls', { urls, segments: settings.segments });
    this.#discovery = new Discovery(options, [...store.pages.values()], this.#problems, rank);
    this.#sitemaps = new SitemapWalk(this.#discovery, this.#problems, threads, politenessTo);
    this.#lessons = new SiteLessons(store.pages.values());
    const { llmCalls, llmTokens } = options.report?.stats ?? NO_STATS;
    this.#budget = new Budget(settings.llm?.budgetTokens ?? 0, llmCalls, llmTokens);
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
    const concurrency = this.tools.settings.crawlDelayMillis > 0 ? CONCURRENCY.paced : CONCURRENCY.unpaced;
    await runCrawler(this.#discovery.frontier, concurrency, this);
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
    if (lead.role === 'start' && this.store.visited.has(place.key)) await this.#sitemaps.start(lead.url);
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
    const stored = await this.store.replay(place.key);
    if (stored) return this.#follow(lead, place, stored);
    if (this.store.visited.has(place.key) && !lead.isRereading) return;
    const { templates } = this.#lessons;
    const id = idOf('page', place.key);
    const known = lead.isRereading ? undefined : this.teacher.outdate(this.store.known(place.key));
    const fetched = await this.#fetcher.fetch(lead.url, triesSoFar, known, {
      templates,
      teaching: this.teacher.teachingFor(id),
    });
    this.#failuresInARow = 0;
    if (fetched.outcome === 'redirect') {
      const isElsewhere = this.#discovery.placeOf(fetched.location) !== place;
      if (fetched.isPermanent && isElsewhere) this.#missing.add(place.key);
      return this.#redirect(lead, fetched.location);
    }
    const visit = this.#visitOf(lead.url, id, place, fetched, templates);
    if (fetched.outcome === 'read') await this.teacher.noteReading(visit.page, fetched.reading);
    if (fetched.outcome === 'read') this.#discovery.reread(fetched.overdue ?? []);
    await this.#follow(lead, place, visit);
    // Fetching on would be in vain. The failure itself surfaces when the store is flushed.
    await this.store.save(place.key, visit).catch(() => this.#stop({ end: 'INTERRUPTED' }));
  }

  /** All that a visit does to the crawl, whether it was made just now or before an interruption. */
  async #follow(lead: Lead, place: Place, visit: PageVisit): Promise<void> {
    if (!lead.isRereading) this.#discovery.frontier.countPage();
    for (const { url, code, message } of visit.trace.problems ?? []) this.#problems.add(url, code, message);
    this.#discovery.reread(this.#lessons.note(visit));
    await this.#discovery.followLinks(place, visit);
  }

  #visitOf(
    url: string,
    id: string,
    { key, depth }: Place,
    fetched: Exclude<Fetched, { outcome: 'redirect' }>,
    templates: RecordTemplate[],
  ): PageVisit {
    if (fetched.outcome === 'unchanged') return { page: { ...fetched.page, depth }, trace: { outcome: 'unchanged' } };
    const { verdict, clues, subject, study, listing, leads, marks } = fetched.reading;
    const links = this.store.links.intern(fetched.reading.links);
    // A known page keeps its kind until the whole site has been weighed again, so its record does not flicker.
    const kind = this.store.pages.get(key)?.kind ?? (verdict.kind === 'product' && !subject ? 'other' : verdict.kind);
    const page = { id, url, depth, kind, verdict, links, hasSubject: Boolean(subject) };
    return {
      page: { ...page, ...leads, listing: listing?.notes, ...fetched.memo },
      trace: {
        outcome: fetched.memo.isRendered ? 'rendered' : 'read',
        problems: fetched.problems,
        marks,
        awaitedPlaces: this.#lessons.awaitedPlaces(fetched.reading, templates),
      },
      clues,
      subject,
      study,
      rows: listing?.rows,
      marks,
    };
  }

  async #redirect(lead: Lead, location: string): Promise<void> {
    const via = [...(lead.via ?? []), lead.url];
    if (via.includes(location) || via.length > MAX_REDIRECTS)
      throw new SluiceError('REDIRECT_LOOP', 'It redirects without end.');
    if (this.#discovery.isOwn(location)) await this.#discovery.followRedirect(lead, location, via);
    else if (lead.role === 'start' && this.store.pages.size === 0) this.#stop({ end: 'MOVED', url: location });
    else throw new SluiceError('OFF_SITE', `It redirects to another site: ${location}`);
  }

  async #conclude(): Promise<CrawlEnd> {
    const { url, onlyUrls, maxPages, maxDepth } = this.options;
    const { store } = this;
    if (!this.#end || this.#end.end === 'FAILED') {
      const waiting = this.#discovery.reportLeftovers((key) => store.visited.has(key));
      const message = `The crawl stopped at its limit of ${maxPages} pages. Raise maxPages to go on.`;
      if (waiting > 0 && !this.#end) this.#problems.addFirst(url, 'PAGE_LIMIT', message);
    }
    // A site that shows no product at all is more likely closed for maintenance than sold out.
    const { records } = store.stats();
    const isComplete = !this.#end && !onlyUrls && this.#problems.leaveCrawlComplete && records > 0;
    const isGone = (key: string, depth: number): boolean =>
      !store.visited.has(key) && (this.#missing.has(key) || (isComplete && depth <= maxDepth));
    const gone = [...store.pages].filter(([key, { depth }]) => isGone(key, depth)).map(([key]) => key);
    await store.markGone(gone);
    await store.settle(
      isComplete,
      (page) => this.#discovery.placeOf(page).depth,
      () => this.#review(),
    );

    if (this.#end) return this.#end;
    if (store.visited.size === 0 && !(onlyUrls && this.#missing.size > 0)) return { end: 'FAILED' };
    if (!onlyUrls && store.stats().records === 0) {
      const read = [...store.visited.keys()].flatMap((key) => store.pages.get(key) ?? []);
      this.#problems.addFirst(url, 'NO_PRODUCTS', explainNoProducts(read, this.#problems));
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
    this.#problems.addFirst(this.options.url, error.code, error.message);
    this.#stop({ end: 'FAILED' });
  }

  #stop(end: CrawlEnd): void {
    this.#end ??= end;
    this.#discovery.frontier.close();
  }
}
