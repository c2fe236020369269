import { Request } from '@crawlee/basic';
import { Heap } from 'heap-js';

/** A URL to fetch, and how the crawl came by it. */
export interface Lead {
  url: string;
  role: 'start' | 'page' | 'sitemap';
  /** Higher goes first. */
  priority: number;
  /** The addresses that redirected to this one, and the indexes that led to a sitemap. */
  via?: string[];
  /** Only a link speaks for it, so it may be cut off as part of a trap. */
  isUnproven?: boolean;
  /** It was read before the site had taught how. */
  isRereading?: boolean;
}

interface Waiting {
  lead: Lead;
  order: number;
}

export interface FrontierGuide {
  /** Asked when a lead's turn comes. One that is refused is dropped. */
  admits(lead: Lead): boolean;
  /** The last chance to add leads. */
  onExhausted(): void;
}

/** Crawlee's queue, ordered by priority. It hands out no more leads than the budget of pages allows. */
export class Frontier {
  readonly #waiting = new Heap<Waiting>((a, b) => b.lead.priority - a.lead.priority || a.order - b.order);
  readonly #retries: Request[] = [];
  readonly #leads = new WeakMap<Request, Lead>();
  #added = 0;
  #inProgress = 0;
  #handled = 0;
  #isClosed = false;

  constructor(
    public pagesLeft: number,
    private readonly guide: FrontierGuide,
  ) {}

  get waiting(): Lead[] {
    return this.#waiting.toArray().map(({ lead }) => lead);
  }

  add(lead: Lead): void {
    this.#waiting.push({ lead, order: this.#added++ });
  }

  /** The leads whose turn comes next. */
  upcoming(count: number): Lead[] {
    const next = Array.from({ length: Math.min(count, this.#waiting.length) }, () => this.#waiting.pop() as Waiting);
    for (const waiting of next) this.#waiting.push(waiting);
    return next.map(({ lead }) => lead);
  }

  leadOf(request: Request): Lead {
    return this.#leads.get(request) as Lead;
  }

  /** Redirects, failures and sitemaps use none of the budget. */
  countPage(): void {
    this.pagesLeft -= 1;
  }

  close(): void {
    this.#isClosed = true;
  }

  // What follows is the part of Crawlee's IRequestManager that its crawler calls.

  async fetchNextRequest(): Promise<Request | null> {
    if (!this.#hasNext()) return null;
    this.#inProgress += 1;
    const retry = this.#retries.shift();
    if (retry) return retry;
    const { lead, order } = this.#waiting.pop() as Waiting;
    const request = new Request({ url: lead.url, uniqueKey: String(order) });
    this.#leads.set(request, lead);
    return request;
  }

  async markRequestHandled(): Promise<null> {
    this.#inProgress -= 1;
    this.#handled += 1;
    return null;
  }

  async reclaimRequest(request: Request): Promise<null> {
    this.#inProgress -= 1;
    this.#retries.push(request);
    return null;
  }

  async isEmpty(): Promise<boolean> {
    return !this.#hasNext();
  }

  async isFinished(): Promise<boolean> {
    return !this.#hasNext() && this.#inProgress === 0;
  }

  async handledCount(): Promise<number> {
    return this.#handled;
  }

  getTotalCount(): number {
    return this.#added;
  }

  getPendingCount(): number {
    return Math.min(this.#waiting.length + this.#retries.length + this.#inProgress, this.pagesLeft);
  }

  /** Crawlee checks that this exists, and calls it only for `enqueueLinks`. */
  addRequest(): never {
    throw new Error('Leads are added with add().');
  }

  #hasNext(): boolean {
    if (this.#isClosed || this.#inProgress >= this.pagesLeft) return false;
    if (this.#retries.length > 0) return true;
    for (let next = this.#waiting.peek(); next && !this.guide.admits(next.lead); next = this.#waiting.peek())
      this.#waiting.pop();
    if (this.#waiting.length + this.#inProgress === 0) this.guide.onExhausted();
    return this.#waiting.length > 0;
  }
}
