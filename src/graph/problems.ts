// The long tail of a crawl's report. Its first problems are in the report itself.
import type { ProblemBatch } from '../crawl/problems.js';
import type { CrawlProblem } from '../crawl/types.js';
import type { Crawl } from './crawls.js';
import type { Graph, Run } from './graph.js';

/** A site that is recrawled every hour would otherwise fill the disk with the same list. */
const EARLIER_CRAWLS_KEPT = 9;

/** An attempt that starts again finds its problems again. */
const DELETE_OUTDATED = `
  MATCH (crawl:Crawl {id: $id})
  CALL (crawl) {
    RETURN crawl AS outdated
    UNION
    MATCH (crawl)-[:OF]->()<-[:OF]-(earlier:Crawl) WHERE earlier <> crawl AND (earlier)-[:REPORTS]->()
    RETURN earlier AS outdated ORDER BY earlier.number DESC SKIP ${EARLIER_CRAWLS_KEPT}
  }
  MATCH (outdated)-[:REPORTS]->(batch) DETACH DELETE batch`;

export function saveProblems(graph: Graph, id: string, { problems, ...batch }: ProblemBatch): Promise<void> {
  return graph.transaction(async (run) => {
    if (batch.start === 0) await run(DELETE_OUTDATED, { id });
    await run(
      `MATCH (crawl:Crawl {id: $id})
       MERGE (crawl)-[:REPORTS]->(batch:ProblemBatch {start: $batch.start}) SET batch += $batch`,
      { id, batch: { ...batch, size: problems.length, problems: JSON.stringify(problems) } },
    );
  });
}

export interface ProblemRange {
  first: number;
  offset: number;
  code?: string;
}

export async function readProblems(
  run: Run,
  { id, report }: Crawl,
  { first, offset, code }: ProblemRange,
): Promise<CrawlProblem[]> {
  if (!report) return [];
  const listed = report.problems.filter((problem) => code === undefined || problem.code === code);
  const head = listed.slice(offset, offset + first);
  if (head.length === first || report.stats.problems === report.problems.length) return head;

  const from = Math.max(0, offset - listed.length);
  const to = from + first - head.length;
  const batches = await run<{ start: number; problems: string }>(
    `MATCH (:Crawl {id: $id})-[:REPORTS]->(batch) WHERE $code IS NULL OR batch.code = $code
     WITH batch, CASE WHEN $code IS NULL THEN batch.start ELSE batch.startInCode END AS start
     WHERE start < $to AND start + batch.size > $from
     RETURN start, batch.problems AS problems ORDER BY start`,
    { id, code: code ?? null, from, to },
  );
  const tail = batches.flatMap(({ start, problems }) =>
    (JSON.parse(problems) as CrawlProblem[]).slice(Math.max(0, from - start), to - start),
  );
  return [...head, ...tail];
}
