import { batchesOf, compareText } from '../collections.js';
import { shareIn, wordsOf } from '../extract/product/overlap.js';
import type { Variant } from '../extract/types.js';
import type { Crawl } from '../graph/crawls.js';
import type { Graph } from '../graph/graph.js';
import { type Compared, countRows, heldRows, rowsWithSubjects, settleRows, showRows } from '../graph/rows.js';
import { storedRows } from '../graph/stored-pages.js';
import { hashOf } from '../sieve/hash.js';
import type { KnownPage, ListingQuality, Row } from './types.js';

const PAGES_IN_BATCH = 20;
/** The sieve must be this sure of a list for the rows that lead to it to be taken for categories. */
const SURE_LISTING = 0.8;
const LEAST_SHARED_WORDS = 0.5;

/** The prices must be the same. Where one is missing, the names must be alike. */
function agree({ row, subject }: { row: Compared; subject: Compared }): boolean {
  if (row.price !== undefined && subject.price !== undefined) {
    const variants = JSON.parse(subject.variants ?? '[]') as Variant[];
    return [subject, ...variants].some(({ price }) => price === row.price);
  }
  const [a, b] = [wordsOf(row.name), wordsOf(subject.name)];
  return Math.max(shareIn(a, b), shareIn(b, a)) >= LEAST_SHARED_WORDS;
}

/** The rows of one site's result pages during a crawl. */
export class SiteRows {
  /** Known once the crawl has ended. */
  totals: { rows: number; quality?: ListingQuality } | undefined;
  /** For each row, the rank of the best version of it so far. */
  readonly #ranks = new Map<string, number>();

  constructor(
    private readonly graph: Graph,
    private readonly crawl: Crawl,
  ) {}

  /** Of the versions of a row on several pages, the fullest counts, whichever was fetched first. */
  readonly isSpokenFor = ({ id, content }: Row): boolean => {
    const rank = content.evidence.length + hashOf(JSON.stringify(content.evidence)) / 2 ** 32;
    if (rank < (this.#ranks.get(id) ?? 0)) return true;
    this.#ranks.set(id, rank);
    return false;
  };

  /** Takes note of the rows that this crawl stored before it was interrupted, so that no lesser version replaces them. */
  async recall(pageIds: string[]): Promise<void> {
    for (const batch of batchesOf(pageIds, PAGES_IN_BATCH)) {
      for (const row of await storedRows(this.graph.read, batch)) this.isSpokenFor(row);
    }
  }

  /** `known` are all the site's pages with their final kinds, and `visited` those that this crawl fetched. */
  async settle(known: KnownPage[], visited: KnownPage[], isComplete: boolean): Promise<void> {
    const { graph, crawl } = this;
    await this.#showHeldRows(known, visited);
    const isList = ({ kind, verdict, listing }: KnownPage): boolean =>
      kind === 'listing' && verdict.probabilities.listing >= SURE_LISTING && (listing?.rowCount ?? 0) > 1;
    const listIds = known.filter(isList).map(({ id }) => id);
    await graph.transaction((run) => settleRows(run, { siteId: crawl.siteId, crawlId: crawl.id, isComplete, listIds }));
    const hasRows = visited.some(({ listing }) => listing);
    this.totals = hasRows
      ? { rows: await countRows(graph.read, crawl.siteId), quality: await this.#quality(visited) }
      : { rows: 0 };
  }

  /** A row without a price counts if it leads to a product's page, or if it leads nowhere and its fellows do. */
  async #showHeldRows(known: KnownPage[], visited: KnownPage[]): Promise<void> {
    const kinds = new Map(known.map(({ id, kind }) => [id, kind]));
    const kindOf = ({ ownPageId = '' }: Row): string | undefined => kinds.get(ownPageId);
    const holders = visited.filter(({ listing }) => listing?.isUnpriced).map(({ id }) => id);
    for (const batch of batchesOf(holders.sort(compareText), PAGES_IN_BATCH)) {
      const pages = (await heldRows(this.graph.read, batch)).map(({ pageId, rows }) => {
        const fetched = rows.filter(kindOf);
        const areProducts = 2 * fetched.filter((row) => kindOf(row) === 'product').length >= fetched.length;
        return { pageId, rows: rows.filter((row) => (kindOf(row) ? kindOf(row) === 'product' : areProducts)) };
      });
      await this.graph.transaction((run) => showRows(run, pages, this.isSpokenFor));
    }
  }

  async #quality(visited: KnownPage[]): Promise<ListingQuality | undefined> {
    const counts = visited.flatMap(({ listing }) => listing?.isCountRight ?? []);
    const agreements = (await rowsWithSubjects(this.graph.read, this.crawl.siteId)).map(agree);
    const checks = [counts, agreements].filter(({ length }) => length > 0);
    if (checks.length === 0) return undefined;
    const passed = (outcomes: boolean[]): number => outcomes.filter(Boolean).length;
    return {
      score: checks.reduce((sum, outcomes) => sum + passed(outcomes) / outcomes.length, 0) / checks.length,
      pagesWithCount: counts.length,
      pagesAgreeing: passed(counts),
      rowsWithDetailPage: agreements.length,
      rowsAgreeing: passed(agreements),
    };
  }
}
