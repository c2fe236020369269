import { readPath } from '../path-segments.js';

/** What a page's peers say: those of its template, in the same part of the site, itself included. */
export interface PeerView {
  /** The page's log-odds, drawn towards its peers' as far as those agree with each other. */
  pooled: number;
  /** How many peers there are, on a log scale, and again as far as they agree. 0 for a page without any. */
  series: number;
}

export interface Peer {
  url: string;
  template: number[];
  logOdds: number;
}

/** The variance of log-odds among pages that are truly of one kind. A group that varies more is mixed. */
const VARIANCE_WITHIN_A_KIND = 5;
/** A longer series says no more. */
const MAX_SERIES = 20;
/** Multiples of this add up exactly, so the order of the pages cannot change a sum. */
const STEP = 1 / 256;

interface Tally {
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

/** A peer counts by the share of the template's places that agree. */
export function askPeers(pages: Peer[]): PeerView[] {
  const tallies = new Map<string, Tally>();
  const memberships = pages.map(({ url, template, logOdds }) => {
    const part = partOf(url);
    const value = Math.round(logOdds / STEP) * STEP;
    const groups = template.map((hash, place) => {
      const key = `${place} ${hash} ${part}`;
      const tally = tallies.get(key) ?? emptyTally();
      tallies.set(key, add(tally, { count: 1, sum: value, squares: value ** 2 }));
      return tally;
    });
    return { logOdds, groups };
  });
  return memberships.map(({ logOdds, groups }) => {
    if (groups.length === 0) return { pooled: logOdds, series: 0 };
    const { count, sum, squares } = groups.reduce(add, emptyTally());
    const mean = sum / count;
    const agreement = VARIANCE_WITHIN_A_KIND / (VARIANCE_WITHIN_A_KIND + squares / count - mean ** 2);
    return {
      pooled: logOdds + agreement * (mean - logOdds),
      series: agreement * Math.log(Math.min(count / groups.length, MAX_SERIES)),
    };
  });
}
