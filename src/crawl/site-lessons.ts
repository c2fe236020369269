import { SiteTemplates } from '../extract/records/site-templates.js';
import type { RecordTemplate } from '../extract/records/templates.js';
import type { PageReading } from './read-page.js';
import type { PageBrief, PageVisit } from './types.js';

/** Result pages come early in a crawl, so few pages wait for a template. The limit keeps memory flat. */
const MAX_WAITING_PAGES = 2000;

/** What a site's result pages teach during a crawl, and which pages came too early to learn it. */
export class SiteLessons {
  readonly #templates = new SiteTemplates();
  readonly #waiting = new Map<string, number[]>();

  constructor(known: PageBrief[]) {
    for (const { template } of known) this.#templates.learn(template);
  }

  get templates(): RecordTemplate[] {
    return this.#templates.all;
  }

  /** The places for which a page that was read with the `offered` templates still lacks one. */
  awaitedPlaces({ openPlaces }: PageReading, offered: RecordTemplate[]): number[] | undefined {
    const places = openPlaces?.filter((place) => !offered.some((template) => template.place === place)) ?? [];
    const hasRoom = this.#waiting.size < MAX_WAITING_PAGES || this.#templates.fitting(places).length > 0;
    return places.length > 0 && hasRoom ? places : undefined;
  }

  /** Gives the pages that are worth reading again. */
  note({ page: { url, listing }, trace: { awaitedPlaces } }: PageVisit): string[] {
    if (awaitedPlaces) {
      if (this.#templates.fitting(awaitedPlaces).length > 0) return [url];
      this.#waiting.set(url, awaitedPlaces);
    }
    const template = listing?.template;
    if (!template || !this.#templates.learn(template)) return [];
    const pupils = [...this.#waiting].filter(([, places]) => places.includes(template.place)).map(([pupil]) => pupil);
    for (const pupil of pupils) this.#waiting.delete(pupil);
    return pupils;
  }
}
