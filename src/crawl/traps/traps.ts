import type { Place } from '../depths.js';
import { Seen } from '../seen.js';
import type { PageMarks } from './page-marks.js';
import { PatternFinder, type Patterns } from './patterns.js';

/** What a page was worth, where that is not much. A copy has nothing new, and says just what another page says. */
export type Staleness = 'nothing-new' | 'copy';

/** A pattern may waste this many pages, and earns more with each page that is not wasted. */
const BUDGET = { pages: 30, earned: 2 };

/**
 * Gives each pattern of addresses a budget. Filters, calendars and session ids spend theirs, because their pages show
 * nothing new; a catalogue or a real list earns more than it spends, however long it is.
 */
export class Traps {
  readonly #finder = new PatternFinder();
  readonly #met = new Set<Place>();
  /** Only of pages that have one and are still to be fetched. */
  readonly #patterns = new Map<Place, Patterns>();
  readonly #balances = new Map<string, number>();
  readonly #marks = new Seen();

  /** Whether it is an address worth finding: new, and neither a variation nor a list's next page. */
  meet(place: Place): boolean {
    if (this.#met.has(place)) return false;
    this.#met.add(place);
    const patterns = this.#finder.patternsOf(place.key);
    if (patterns.series || patterns.variations.length > 0) this.#patterns.set(place, patterns);
    return patterns.variations.length === 0 && place.listKey === place.key;
  }

  /** For a page that the site vouches for. */
  trust(place: Place): void {
    this.#patterns.delete(place);
  }

  isCutOff(place: Place): boolean {
    const { variations = [], series } = this.#patterns.get(place) ?? {};
    const isSpent = (pattern: string): boolean => (this.#balances.get(pattern) ?? BUDGET.pages) <= 0;
    return (
      (variations.length > 0 && variations.every(isSpent)) || (series !== undefined && isSpent(`series ${series}`))
    );
  }

  judge({ things, gist }: PageMarks, leadsSomewhereNew: boolean): Staleness | undefined {
    const isCopy = gist !== undefined && !this.#marks.add(gist);
    if (this.#marks.addAll(things)) return undefined;
    if (isCopy) return 'copy';
    return leadsSomewhereNew ? undefined : 'nothing-new';
  }

  charge(place: Place, staleness: Staleness | undefined): void {
    const { variations = [], series } = this.#patterns.get(place) ?? {};
    this.#patterns.delete(place);
    for (const pattern of variations) this.#book(pattern, staleness !== undefined);
    if (series) this.#book(`series ${series}`, staleness === 'copy');
  }

  #book(pattern: string, isWasted: boolean): void {
    this.#balances.set(pattern, (this.#balances.get(pattern) ?? BUDGET.pages) + (isWasted ? -1 : BUDGET.earned));
  }
}
