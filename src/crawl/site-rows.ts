import { batchesOf, compareText, sumOf } from '../collections.js';
import { containment, wordSetOf } from '../extract/product/overlap.js';
import type { Variant } from '../extract/types.js';
import type { Crawl } from '../graph/crawls.js';
import type { Graph } from '../graph/graph.js';
import { type Compared, countRows, heldRows, rowsWithSubjects, settleRows, showRows } from '../graph/rows.js';
import { pagesById, storedPages, storedRows } from '../graph/stored-pages.js';
import { hashOf } from '../hash.js';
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
  return containment(wordSetOf(row.name), wordSetOf(subject.name)) >= LEAST_SHARED_WORDS;
}

function isSureList({ kind, verdict, listing }: KnownPage): boolean {
  return kind === 'listing' && verdict.probabilities.listing >= SURE_LISTING && (listing?.rowCount ?? 0) > 1;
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

  /** Once the site's pages have their final kinds. */
  async settle(isComplete: boolean): Promise<void> {
    const { graph, crawl } = this;
    const [listIds, holderIds, counts]: [string[], string[], (boolean | undefined)[]] = [[], [], []];
    for await (const { page, trace } of storedPages(graph.read, crawl, { having: 'listing' })) {
      if (isSureList(page)) listIds.push(page.id);
      if (trace && page.listing?.isUnpriced) holderIds.push(page.id);
      if (trace) counts.push(page.listing?.isCountRight);
    }
    await this.#showHeldRows(holderIds);
    await graph.transaction((run) => settleRows(run, { siteId: crawl.siteId, crawlId: crawl.id, isComplete, listIds }));
    if (counts.length === 0) return void (this.totals = { rows: 0 });
    const stated = counts.filter((isRight) => isRight !== undefined);
    const [rows, quality] = await Promise.all([countRows(graph.read, crawl.siteId), this.#quality(stated)]);
    this.totals = { rows, quality };
  }

  /** A row without a price counts if it leads to a product's page, or if it leads nowhere and its fellows do. */
  async #showHeldRows(holderIds: string[]): Promise<void> {
    const { graph, crawl } = this;
    for (const batch of batchesOf(holderIds.sort(compareText), PAGES_IN_BATCH)) {
      const held = await heldRows(graph.read, batch);
      const ownIds = held.flatMap(({ rows }) => rows.flatMap(({ ownPageId }) => ownPageId ?? []));
      const kinds = new Map((await pagesById(graph.read, crawl.id, ownIds)).map(({ page }) => [page.id, page.kind]));
      const kindOf = ({ ownPageId = '' }: Row): string | undefined => kinds.get(ownPageId);
      const pages = held.map(({ pageId, rows }) => {
        const fetched = rows.filter(kindOf);
        const areProducts = 2 * fetched.filter((row) => kindOf(row) === 'product').length >= fetched.length;
        return { pageId, rows: rows.filter((row) => (kindOf(row) ? kindOf(row) === 'product' : areProducts)) };
      });
      await graph.transaction((run) => showRows(run, pages, this.isSpokenFor));
    }
  }

  /** `counts`: for each page that says how many rows it has, whether that many were read. */
  async #quality(counts: boolean[]): Promise<ListingQuality | undefined> {
    const agreements = (await rowsWithSubjects(this.graph.read, this.crawl.siteId)).map(agree);
    const checks = [counts, agreements].filter(({ length }) => length > 0);
    if (checks.length === 0) return undefined;
    const passed = (outcomes: boolean[]): number => outcomes.filter(Boolean).length;
    return {
      score: sumOf(checks, (outcomes) => passed(outcomes) / outcomes.length) / checks.length,
      pagesWithCount: counts.length,
      pagesAgreeing: passed(counts),
      rowsWithDetailPage: agreements.length,
      rowsAgreeing: passed(agreements),
    };
  }
}
