import { memoized } from '../../collections.js';
import { readPath } from '../path-segments.js';

/** What a page's peers say: those of its template, in the same part of the site, itself included. */
export interface PeerView {
  /** The page's log-odds, drawn towards its peers' as far as those agree with each other. */
  pooled: number;
  /** How many peers there are, on a log scale, and again as far as they agree. 0 for a page without any. */
  series: number;
}

/** The variance of log-odds among pages that are truly of one kind. A group that varies more is mixed. */
const VARIANCE_WITHIN_A_KIND = 5;
/** A longer series says no more. */
const MAX_SERIES = 20;
/** Multiples of this add up exactly, so the order of the pages cannot change a sum. */
const STEP = 1 / 256;

export interface Tally {
  count: number;
  sum: number;
  squares: number;
}

function emptyTally(): Tally {
  return { count: 0, sum: 0, squares: 0 };
}

function add(total: Tally, { count, sum, squares }: Tally): Tally {
  total.count += count;
  total.sum += sum;
  total.squares += squares;
  return total;
}

/** `/pumps/x1` and `/pumps/x2` are in one part; so are `/p/17/x1` and `/p/18/x2`. */
function partOf(url: string): string {
  const folders = readPath(url).segments.slice(0, -1);
  return `${folders.length}/${folders[0]?.replace(/\d+/g, '') ?? ''}`;
}

/** A site's pages, tallied by each place of their templates. */
export class Peers {
  readonly #tallyOf = memoized<string, Tally>(emptyTally);
  /** Pages that are built alike share one list. */
  readonly #talliesOf = new Map<string, Tally[]>();

  /** Gives the tallies in which the page now counts. */
  join(url: string, template: number[], logOdds: number): Tally[] {
    const part = partOf(url);
    const name = `${template.join()} ${part}`;
    const tallies =
      this.#talliesOf.get(name) ?? template.map((hash, place) => this.#tallyOf(`${place} ${hash} ${part}`));
    this.#talliesOf.set(name, tallies);
    const value = Math.round(logOdds / STEP) * STEP;
    for (const tally of tallies) add(tally, { count: 1, sum: value, squares: value ** 2 });
    return tallies;
  }
}

/** A peer counts by the share of the template's places that agree. */
export function askPeers(tallies: Tally[], logOdds: number): PeerView {
  if (tallies.length === 0) return { pooled: logOdds, series: 0 };
  const { count, sum, squares } = tallies.reduce(add, emptyTally());
  const mean = sum / count;
  const agreement = VARIANCE_WITHIN_A_KIND / (VARIANCE_WITHIN_A_KIND + squares / count - mean ** 2);
  return {
    pooled: logOdds + agreement * (mean - logOdds),
    series: agreement * Math.log(Math.min(count / tallies.length, MAX_SERIES)),
  };
}
