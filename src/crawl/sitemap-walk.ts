import { codeOf, messageOf } from '../errors.js';
import type { ThreadPool } from '../threads/thread-pool.js';
import { siteOf } from '../values/url.js';
import type { Discovery } from './discovery.js';
import type { Lead } from './frontier.js';
import type { Politeness } from './politeness.js';
import type { Problems } from './problems.js';
import { MAX_SITEMAP_BYTES } from './sitemap.js';

const MAX_SITEMAPS = 1000;
/** Indexes and redirects on the way to a sitemap. */
const MAX_NESTING = 5;

/** Works through a site's sitemaps. They may lie on another host, if robots.txt or a redirect says so. */
export class SitemapWalk {
  readonly #queued = new Set<string>();
  readonly #hosts = new Set<string>();
  /** Where a sitemap usually is. Nobody promised one there. */
  #guess: string | undefined;

  constructor(
    private readonly discovery: Discovery,
    private readonly problems: Problems,
    private readonly threads: Pick<ThreadPool, 'run'>,
    private readonly politenessTo: (site: string) => Politeness,
  ) {}

  async start(url: string): Promise<void> {
    const named = await this.politenessTo(siteOf(url)).sitemapsOf(url);
    const usual = new URL('/sitemap.xml', url).href;
    if (!named.includes(usual)) this.#guess = usual;
    for (const sitemap of [...named, usual]) this.#add(sitemap, []);
  }

  async visit({ url, via = [] }: Lead, triesSoFar: number): Promise<void> {
    if (!this.discovery.wantsAddresses)
      return url === this.#guess ? undefined : this.problems.addSkip(url, 'NOT_REACHED');
    const politeness = this.politenessTo(siteOf(url));
    const { location, body } = await politeness.request(url, triesSoFar, { maxBytes: MAX_SITEMAP_BYTES });
    if (location) return this.#add(location, [...via, url]);
    const { pages, sitemaps } = await this.threads.run('readSitemap', { bytes: body, url });
    for (const sitemap of sitemaps) {
      if (this.#hosts.has(siteOf(sitemap))) this.#add(sitemap, [...via, url]);
      else this.problems.add(sitemap, 'OFF_SITE', 'It is a sitemap on a host that robots.txt does not name.');
    }
    await this.discovery.followSitemap(pages);
  }

  giveUp({ url, via = [] }: Lead, error: unknown): void {
    const isGuess = (via[0] ?? url) === this.#guess && codeOf(error) === 'NOT_FOUND';
    if (!isGuess) this.problems.add(url, 'BAD_SITEMAP', messageOf(error));
  }

  #add(url: string, via: string[]): void {
    if (this.#queued.has(url)) return;
    if (via.length > MAX_NESTING) {
      this.problems.add(url, 'BAD_SITEMAP', `It lies behind more than ${MAX_NESTING} indexes and redirects.`);
    } else if (this.#queued.size >= MAX_SITEMAPS) {
      this.problems.add(url, 'BAD_SITEMAP', `A crawl reads ${MAX_SITEMAPS} sitemaps at most.`);
    } else {
      this.#queued.add(url);
      this.#hosts.add(siteOf(url));
      this.discovery.addSitemap(url, via);
    }
  }
}
