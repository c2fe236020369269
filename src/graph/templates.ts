// What a site's product pages have taught, and what a model has said of them.
import { compareText } from '../collections.js';
import type { ListingNotes, Row } from '../crawl/types.js';
import type { Answer } from '../extract/llm/answer.js';
import type { SketchedPage } from '../extract/templates/learn.js';
import type { Study } from '../extract/templates/read-taught.js';
import type { PageTemplate } from '../extract/templates/types.js';
import { idsOf } from '../ids.js';
import type { Verdict } from '../sieve/types.js';
import type { Run } from './graph.js';
import { lookUp } from './look-up.js';
import { showRows } from './rows.js';
import { type PageSubject, writeSubjects } from './subjects.js';

export type StoredStudy = Pick<Study, 'sketch' | 'guide' | 'answered'>;

export const studyText = (study: StoredStudy | undefined): string | undefined =>
  study && JSON.stringify({ sketch: study.sketch, guide: study.guide, answered: study.answered });

export interface StudiedPage extends SketchedPage, StoredStudy {
  url: string;
  /** Whether a model has found other products on it. */
  hasOthers: boolean;
  /** Others teach, but a crawl changes only the pages that it fetched. */
  isVisited: boolean;
}

/** In order, those of a site's product pages that have been studied. */
export async function studiedPageIds(run: Run, siteId: string): Promise<string[]> {
  const [site] = await run<{ ids: string[] }>(
    `MATCH (:Site {id: $siteId})-[:HAS_PAGE]->(page {kind: 'product'}) WHERE page.goneAt IS NULL AND page.study IS NOT NULL
     RETURN collect(page.id) AS ids`,
    { siteId },
  );
  return site?.ids.sort() ?? [];
}

/** In the order of their ids. */
export async function studiedPages(run: Run, crawlId: string, ids: string[]): Promise<StudiedPage[]> {
  if (ids.length === 0) return [];
  const [row] = await run<{ pages: [string, string, string, string, string | null, string | null][] }>(
    `UNWIND $ids AS id MATCH (page:Page {id: id})
     RETURN collect([id, page.url, page.study, page.verdict, page.listing, page.crawlId]) AS pages`,
    { ids },
  );
  const pages = row?.pages.sort(([a], [b]) => compareText(a, b)) ?? [];
  return pages.map(([id, url, study, verdict, listing, lastCrawlId]) => ({
    id,
    url,
    signature: (JSON.parse(verdict) as Verdict).template,
    hasOthers: (JSON.parse(listing ?? '{}') as Partial<ListingNotes>).isByModel ?? false,
    isVisited: lastCrawlId === crawlId,
    ...(JSON.parse(study) as StoredStudy),
  }));
}

export async function siteTemplates(run: Run, siteId: string): Promise<PageTemplate[]> {
  const [site] = await run<{ templates: string | null }>(
    'MATCH (site:Site {id: $siteId}) RETURN site.templates AS templates',
    { siteId },
  );
  return JSON.parse(site?.templates ?? '[]') as PageTemplate[];
}

export async function saveTemplates(run: Run, siteId: string, templates: PageTemplate[]): Promise<void> {
  await run('MATCH (site:Site {id: $siteId}) SET site.templates = $templates', {
    siteId,
    templates: JSON.stringify(templates),
  });
}

/** Its `id` names the model, and the content that it was asked about. */
export type PageAnswer = Answer & { id: string };

/** By page. */
export async function siteAnswers(run: Run, siteId: string, model: string): Promise<Map<string, PageAnswer>> {
  const rows = await run<{ pageId: string; answer: string }>(
    `MATCH (:Site {id: $siteId})-[:HAS_ANSWER]->(node {model: $model}) RETURN node.pageId AS pageId, node.answer AS answer`,
    { siteId, model },
  );
  return new Map(rows.map(({ pageId, answer }) => [pageId, JSON.parse(answer) as PageAnswer]));
}

/** A page keeps its last answer only. */
export async function saveAnswer(
  run: Run,
  given: { siteId: string; pageId: string; model: string; answer: PageAnswer },
): Promise<void> {
  await run(
    `MATCH (site:Site {id: $siteId})
     MERGE (node:Answer {pageId: $pageId})
     MERGE (site)-[:HAS_ANSWER]->(node)
     SET node.model = $model, node.answer = $answer`,
    { ...given, answer: JSON.stringify(given.answer) },
  );
}

export async function deleteAnswersOfGonePages(run: Run, siteId: string): Promise<void> {
  await run(
    `MATCH (:Site {id: $siteId})-[:HAS_ANSWER]->(node)
     WHERE NOT EXISTS { ${lookUp('page:Page', 'node.pageId')} WHERE page.goneAt IS NULL } DETACH DELETE node`,
    { siteId },
  );
}

export interface MendedPage extends PageSubject {
  study: StoredStudy;
  /** Given where the page has, or had, other products. */
  others?: { rows: Row[]; notes?: ListingNotes };
}

export async function saveMended(run: Run, crawlId: string, pages: MendedPage[]): Promise<void> {
  await run(
    `UNWIND $rows AS row MATCH (page:Page {id: row.id})
     SET page.subject = row.subject, page.study = row.study,
       page.listing = CASE WHEN row.hasOthers THEN row.listing ELSE page.listing END`,
    {
      rows: pages.map(({ id, subject, study, others }) => ({
        id,
        subject: JSON.stringify(subject),
        study: studyText(study),
        hasOthers: others !== undefined,
        listing: JSON.stringify(others?.notes),
      })),
    },
  );
  await writeSubjects(run, pages);
  const lists = pages.flatMap(({ id, others }) => (others ? { pageId: id, rows: others.rows } : []));
  await showRows(run, lists, () => false);
  // The price that this crawl read before the page was mended was never asked.
  await run(
    `MATCH (crawl:Crawl {id: $crawlId})
     UNWIND $ids AS id
     ${lookUp('page:Page', 'id')}
     MATCH (page)-[:SHOWS]->(record)-[:HAD_PRICE]->(point)
     WHERE point.seenAt >= crawl.startedAt AND point.price <> coalesce(record.price, -1)
     DETACH DELETE point`,
    { crawlId, ids: idsOf(pages) },
  );
}
