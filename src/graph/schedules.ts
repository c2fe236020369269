// A schedule is two properties of its company, so it outlasts every process.
import { publishChanges } from './changes.js';
import { createCrawls, recrawlOptions } from './crawls.js';
import type { Graph } from './graph.js';
import { advanceCounter } from './locks.js';

const DUE = 'MATCH (company:Company) WHERE company.nextRecrawlAt <= datetime()';
const NEXT = 'company.nextRecrawlAt = datetime() + duration({hours: company.recrawlEveryHours})';
const COMPANIES_AT_ONCE = 100;

/** Undefined ends it. */
export function setSchedule(graph: Graph, id: string, everyHours: number | undefined): Promise<void> {
  return graph.transaction(async (run) => {
    const next = everyHours === undefined ? 'company.nextRecrawlAt = null' : NEXT;
    await run(`MATCH (company:Company {id: $id}) SET company.recrawlEveryHours = $everyHours SET ${next}`, {
      id,
      everyHours: everyHours ?? null,
    });
    await publishChanges(run, { companyIds: [id] });
  });
}

/** Any number of workers may call it. However long none did, a company gets one crawl, and none while its last goes on. */
export async function queueDueCrawls(graph: Graph): Promise<void> {
  if ((await graph.read(`${DUE} RETURN 1 LIMIT 1`)).length === 0) return;
  await graph.transaction(async (run) => {
    await advanceCounter(run, 'crawls', 0);
    const due = await run<{ id: string; isBusy: boolean }>(
      `${DUE} WITH company LIMIT $limit
       SET ${NEXT}
       RETURN company.id AS id,
         EXISTS { (company)-[:OWNS]->()<-[:OF]-(crawl) WHERE crawl.status IN ['QUEUED', 'RUNNING'] AND crawl.onlyUrls IS NULL } AS isBusy`,
      { limit: COMPANIES_AT_ONCE },
    );
    for (const { id } of due.filter(({ isBusy }) => !isBusy))
      await createCrawls(run, await recrawlOptions(run, 'company', id));
    await publishChanges(run, { companyIds: due.map(({ id }) => id) });
  });
}
