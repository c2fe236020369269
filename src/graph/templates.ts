// What a site's product pages have taught, and what a model has said of them.
import { batchesOf } from '../collections.js';
import type { ListingNotes, Row } from '../crawl/types.js';
import type { Answer } from '../extract/llm/answer.js';
import type { Study } from '../extract/templates/read-taught.js';
import type { PageTemplate } from '../extract/templates/types.js';
import { idsOf } from '../ids.js';
import type { Run } from './graph.js';
import { showRows } from './rows.js';
import { type PageSubject, writeSubjects } from './subjects.js';

const PAGES_IN_READ = 2000;

export type StoredStudy = Pick<Study, 'sketch' | 'guide' | 'answered'>;

export const studyText = (study: StoredStudy | undefined): string | undefined =>
  study && JSON.stringify({ sketch: study.sketch, guide: study.guide, answered: study.answered });

export async function storedStudies(run: Run, pageIds: string[]): Promise<Map<string, StoredStudy>> {
  const studies = new Map<string, StoredStudy>();
  for (const ids of batchesOf(pageIds, PAGES_IN_READ)) {
    const [row] = await run<{ pairs: [string, string][] }>(
      'UNWIND $ids AS id MATCH (page:Page {id: id}) WHERE page.study IS NOT NULL RETURN collect([id, page.study]) AS pairs',
      { ids },
    );
    for (const [id, study] of row?.pairs ?? []) studies.set(id, JSON.parse(study) as StoredStudy);
  }
  return studies;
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
     WHERE NOT EXISTS { (page:Page {id: node.pageId}) WHERE page.goneAt IS NULL } DETACH DELETE node`,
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
     MATCH (:Page {id: id})-[:SHOWS]->(record)-[:HAD_PRICE]->(point)
     WHERE point.seenAt >= crawl.startedAt AND point.price <> coalesce(record.price, -1)
     DETACH DELETE point`,
    { crawlId, ids: idsOf(pages) },
  );
}
