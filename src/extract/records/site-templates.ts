import type { RecordTemplate } from './templates.js';

const MAX_TEMPLATES = 50;

/** The templates that one site's result pages have taught. */
export class SiteTemplates {
  readonly #byPlace = new Map<number, RecordTemplate>();

  get all(): RecordTemplate[] {
    return [...this.#byPlace.values()];
  }

  /** Whether it was new. */
  learn(template: RecordTemplate | undefined): boolean {
    if (!template || this.#byPlace.has(template.place) || this.#byPlace.size >= MAX_TEMPLATES) return false;
    this.#byPlace.set(template.place, template);
    return true;
  }

  fitting(places: number[]): RecordTemplate[] {
    return places.flatMap((place) => this.#byPlace.get(place) ?? []);
  }
}
