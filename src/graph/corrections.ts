// Corrections hang from their site, since a page's node is rewritten by each crawl, and deleted while the page is away.
import type { Correction } from '../corrections/types.js';
import type { Rule } from '../extract/templates/types.js';
import type { PageKind } from '../sieve/types.js';
import type { Run } from './graph.js';
import { lookUp } from './look-up.js';
import { withoutNulls } from './properties.js';

const CORRECTION =
  'correction {.id, .pageId, .url, .field, .value, .rule, createdAt: correction.createdAt.epochMillis}';

/** `match` binds `correction`. Oldest first, unless `order` says otherwise. */
async function corrections(run: Run, match: string, parameters: object, order = 'ASC'): Promise<Correction[]> {
  const rows = await run<{ found: object }>(
    `${match} RETURN ${CORRECTION} AS found ORDER BY correction.createdAt ${order}, correction.id`,
    { ...parameters },
  );
  return rows.map(({ found }) => {
    const { rule, ...correction } = withoutNulls<Omit<Correction, 'rule'> & { rule?: string }>(found);
    return { ...correction, rule: rule === undefined ? undefined : (JSON.parse(rule) as Rule) };
  });
}

export function correctionsOf(run: Run, pageIds: readonly string[]): Promise<Correction[]> {
  return corrections(run, 'MATCH (correction:Correction) WHERE correction.pageId IN $pageIds', { pageIds });
}

export function siteCorrections(run: Run, siteId: string): Promise<Correction[]> {
  return corrections(run, 'MATCH (:Site {id: $siteId})-[:HAS_CORRECTION]->(correction)', { siteId });
}

/** Newest first. */
export function listCorrections(
  run: Run,
  { companyId, skip, limit }: { companyId?: string; skip: number; limit: number },
): Promise<Correction[]> {
  return corrections(
    run,
    `MATCH (correction:Correction)
     WHERE $companyId IS NULL OR (correction)<-[:HAS_CORRECTION]-()<-[:OWNS]-(:Company {id: $companyId})
     WITH correction ORDER BY correction.createdAt DESC, correction.id SKIP $skip LIMIT $limit`,
    { companyId: companyId ?? null, skip, limit },
    'DESC',
  );
}

export async function saveCorrection(
  run: Run,
  given: Pick<Correction, 'id' | 'pageId' | 'field' | 'value'>,
): Promise<void> {
  await run(
    `${lookUp('page:Page', '$pageId')}
     MATCH (site)-[:HAS_PAGE]->(page)
     MERGE (correction:Correction {id: $id}) ON CREATE SET correction.formerKind = page.kind
     MERGE (site)-[:HAS_CORRECTION]->(correction)
     SET correction += {pageId: $pageId, url: page.url, field: $field, value: $value, createdAt: datetime()}
     REMOVE correction.rule, correction.copy`,
    { ...given, value: given.value ?? null },
  );
}

type Deleted = Pick<Correction, 'pageId' | 'field'> & { formerKind: PageKind };

export async function deleteCorrection(run: Run, id: string): Promise<Deleted | undefined> {
  const [row] = await run<{ deleted: Deleted }>(
    `MATCH (correction:Correction {id: $id})
     WITH correction, correction {.pageId, .field, .formerKind} AS deleted
     DETACH DELETE correction RETURN deleted`,
    { id },
  );
  return row?.deleted;
}

/** A rule stays when its value leaves the page, as a price does. `copy` is the gzipped page; the first one stays. */
export async function noteStudied(run: Run, studied: Correction[], copy: Buffer): Promise<void> {
  await run(
    `UNWIND $rows AS row
     MATCH (correction:Correction {id: row.id}) WHERE correction.createdAt.epochMillis = row.createdAt
     SET correction.rule = coalesce(row.rule, correction.rule), correction.copy = coalesce(correction.copy, $copy)`,
    {
      rows: studied.map(({ id, createdAt, rule }) => ({ id, createdAt, rule: JSON.stringify(rule) })),
      copy: copy.toString('base64'),
    },
  );
}

/** The page, gzipped, as it was when it was last corrected. */
export async function pageCopy(run: Run, pageId: string): Promise<Buffer | undefined> {
  const [row] = await run<{ copy: string }>(
    `MATCH (correction:Correction {pageId: $pageId}) WHERE correction.copy IS NOT NULL
     RETURN correction.copy AS copy ORDER BY correction.createdAt DESC LIMIT 1`,
    { pageId },
  );
  return row && Buffer.from(row.copy, 'base64');
}
