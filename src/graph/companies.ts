import { companyKey } from '../extract/company/company-key.js';
import type { ExtractedCompany } from '../extract/types.js';
import { digestOf, newId } from '../ids.js';
import { publishChanges } from './changes.js';
import type { Crawl } from './crawls.js';
import type { Graph, Run } from './graph.js';
import { lookUp } from './look-up.js';
import { AS_PENDING } from './resolution.js';

/** Products name their sellers and their maker, so they are judged again when a company changes. */
async function markPending(run: Run, recordsMatch: string, parameters: Record<string, unknown>): Promise<void> {
  await run(`${recordsMatch} SET ${AS_PENDING}`, parameters);
}

async function moveSite(run: Run, siteId: string, fromId: string, toId: string): Promise<void> {
  const [former] = await run<{ remains: boolean }>(
    `MATCH (former:Company {id: $fromId})-[owns:OWNS]->(site:Site {id: $siteId}), (company:Company {id: $toId})
     DELETE owns
     CREATE (company)-[:OWNS]->(site)
     RETURN EXISTS { (former)-[:OWNS|LISTS]->() } AS remains`,
    { siteId, fromId, toId },
  );
  if (!former) return;
  await markPending(run, 'MATCH (:Site {id: $siteId})-[:HAS_PAGE]->()-[:SHOWS]->(record)', { siteId });
  if (former.remains) return publishChanges(run, { companyIds: [fromId, toId] });
  await markPending(run, 'MATCH (:Company {id: $fromId})-[:MAKES]->()<-[:DESCRIBES]-(record)', { fromId });
  await run('MATCH (former:Company {id: $fromId}) DETACH DELETE former', { fromId });
  await publishChanges(run, { companyIds: [toId], removed: [{ id: fromId, successor: toId }] });
}

/** Gives a site that has answered its company: the one asked for, the one that it has, or a new one named after its host. */
export function ensureCompany(graph: Graph, { siteId, companyId: askedId }: Crawl, answeredUrl: string): Promise<void> {
  return graph.transaction(async (run) => {
    const [owner] = await run<{ id: string }>(
      'MATCH (company:Company)-[:OWNS]->(:Site {id: $siteId}) RETURN company.id AS id',
      { siteId },
    );
    if (owner) return askedId && askedId !== owner.id ? moveSite(run, siteId, owner.id, askedId) : undefined;
    const id = askedId ?? newId('company');
    await run(
      `MATCH (site:Site {id: $siteId})
       SET site.url = $url
       MERGE (company:Company {id: $id})
         ON CREATE SET company.name = site.host, company.mainSiteId = site.id, company.firstSeen = datetime()
       CREATE (company)-[:OWNS]->(site)`,
      { siteId, id, url: new URL('/', answeredUrl).href },
    );
    await publishChanges(run, { companyIds: [id] });
  });
}

/** Makes companies of the sellers that imported offers name. */
export async function ensureSellers(graph: Graph, sellers: { id: string; name: string }[]): Promise<void> {
  if (sellers.length === 0) return;
  await graph.transaction(async (run) => {
    const created = await run<{ id: string }>(
      `UNWIND $sellers AS seller
       MERGE (company:Company {id: seller.id}) ON CREATE SET company.name = seller.name, company.firstSeen = datetime()
       WITH company WHERE company.sequence IS NULL
       RETURN company.id AS id`,
      { sellers },
    );
    await publishChanges(run, { companyIds: created.map(({ id }) => id) });
  });
}

/** Stores what a site says of its owner. Of a company's sites, the first speaks for it. */
export function describeCompany(graph: Graph, siteId: string, profile: ExtractedCompany): Promise<void> {
  const { description: _description, logo: _logo, country: _country, ...identity } = profile;
  const nameKey = profile.name && companyKey(profile.name);
  const properties = { ...profile, nameKey, digest: digestOf(profile), identityDigest: digestOf(identity) };
  return graph.transaction(async (run) => {
    const [changed] = await run<{ id: string; isAnother: boolean }>(
      `MATCH (company:Company {mainSiteId: $siteId})-[:OWNS]->(site:Site {id: $siteId})
       WHERE coalesce(company.digest, '') <> $properties.digest
       WITH site, company, company {.id, .mainSiteId, .firstSeen, .recrawlEveryHours, .nextRecrawlAt} AS kept,
         company.identityDigest AS identityBefore
       SET company = $properties, company += kept, company.name = coalesce($properties.name, site.host)
       RETURN company.id AS id, coalesce(identityBefore, '') <> $properties.identityDigest AS isAnother`,
      { siteId, properties },
    );
    if (!changed) return;
    if (changed.isAnother) {
      await markPending(
        run,
        `CALL () {
           MATCH (:Company {id: $id})-[:OWNS]->()-[:HAS_PAGE]->()-[:SHOWS]->(record) RETURN record
           UNION MATCH (:Company {id: $id})-[:MAKES]->()<-[:DESCRIBES]-(record) RETURN record
           UNION ${lookUp('product:Product', '$nameKey', 'brandKey')} MATCH (product)<-[:DESCRIBES]-(record) RETURN record
         }`,
        { id: changed.id, nameKey: nameKey ?? null },
      );
    }
    await publishChanges(run, { companyIds: [changed.id] });
  });
}

/** Of companies with one name, the first that was crawled. */
export async function companyIdsByNameKey(run: Run, keys: string[]): Promise<Map<string, string>> {
  const rows = await run<{ key: string; id: string }>(
    `UNWIND $keys AS key MATCH (company:Company {nameKey: key})
     RETURN key, company.id AS id ORDER BY company.firstSeen DESC`,
    { keys },
  );
  return new Map(rows.map(({ key, id }) => [key, id]));
}
