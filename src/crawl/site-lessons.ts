import { SiteTemplates } from '../extract/records/site-templates.js';
import type { RecordTemplate } from '../extract/records/templates.js';
import type { PageReading } from './read-page.js';
import type { KnownPage } from './types.js';

/** Result pages come early in a crawl, so few pages wait for a template. The limit keeps memory flat. */
const MAX_WAITING_PAGES = 2000;

/** What a site's result pages teach during a crawl, and which pages came too early to learn it. */
export class SiteLessons {
  readonly #templates = new SiteTemplates();
  readonly #waiting = new Map<string, number[]>();

  constructor(known: Iterable<KnownPage>) {
    for (const { listing } of known) this.#templates.learn(listing?.template);
  }

  get templates(): RecordTemplate[] {
    return this.#templates.all;
  }

  /** Gives the pages that are worth reading again. `offered` are the templates that this one was read with. */
  note(url: string, { listing, openPlaces }: PageReading, offered: RecordTemplate[]): string[] {
    if (openPlaces) {
      if (this.#templates.fitting(openPlaces).some((template) => !offered.includes(template))) return [url];
      if (this.#waiting.size < MAX_WAITING_PAGES) this.#waiting.set(url, openPlaces);
    }
    const template = listing?.notes.template;
    if (!template || !this.#templates.learn(template)) return [];
    const pupils = [...this.#waiting].filter(([, places]) => places.includes(template.place)).map(([pupil]) => pupil);
    for (const pupil of pupils) this.#waiting.delete(pupil);
    return pupils;
  }
}
