import { expect, test } from 'vitest';
import { migrate } from '../../src/graph/migrations.js';
import { Resolver } from '../../src/resolve/resolver.js';
import { serve, shop } from '../support/site.js';
import { countGraph, useSluice } from '../support/sluice.js';

const sluice = useSluice();

/** Three shops as format 1 stored them. Two sell one kettle, which no identifier joined. */
const FORMAT_1 = `
  UNWIND [['a', $kettle, 1], ['b', $kettle, 2], ['c', 'Garden Hose', 3]] AS shop
  WITH shop[0] AS key, shop[1] AS name, datetime({year: 2026, month: shop[2]}) AS at, 'https://' + shop[0] + '.example/' AS home
  CREATE (company:Company {id: 'company_' + key, name: key, mainSiteId: 'site_' + key, firstSeen: at, sequence: 1})
    -[:OWNS]->(:Site {id: 'site_' + key, host: key + '.example', url: home})
    -[:HAS_PAGE]->(:Page {id: 'page_' + key, url: home + 'p', kind: 'product', fetchedAt: at})
    -[:SHOWS]->(record:Record {
      id: 'record_' + key, domain: 'products', url: home + 'p', name: name, price: 40.0, currency: 'EUR', translations: [],
      specs: '[]', evidence: '[]', digest: key, revision: key, firstSeen: at, lastSeen: at, changedAt: at
    })
    -[:DESCRIBES]->(product:Product {
      id: 'product_' + key, name: name, domain: 'products', category: [], codes: [], price: 40.0, currency: 'EUR',
      offers: '[{"companyId":"company_' + key + '","price":40,"currency":"EUR"}]', digest: key, firstSeen: at, sequence: 1
    }),
    (company)-[:OFFERS]->(product),
    (record)-[:IDENTIFIED_BY]->(:Identifier {id: 'old ' + key, kind: 'canonical'}),
    (record)-[:HAD_PRICE]->(:PricePoint {price: 40.0, currency: 'EUR', seenAt: at}),
    (:FormerId {id: 'product_older_' + key, successor: product.id, sequence: 1})`;

test('a database of format 1 opens whole, and is merged anew', async () => {
  const { graph } = sluice;
  for (const index of ['block_key', 'close_call']) await graph.write(`DROP INDEX ${index}`);
  await graph.write('MATCH (migration:Migration) WHERE migration.version > 1 DELETE migration');
  await graph.write(FORMAT_1, { kettle: 'Boilwell Aurora BK-7040 Cordless Kettle' });

  await migrate(graph);
  await new Resolver(graph).drain();

  const counts = await countGraph(graph);
  expect(counts).toMatchObject({ Company: 3, Site: 3, Page: 3, Record: 3, PricePoint: 3, Product: 2, OFFERS: 3 });
  expect(counts).not.toHaveProperty('Pending');
  expect(await graph.read(`MATCH (old:Identifier) WHERE old.id STARTS WITH 'old' RETURN old`)).toEqual([]);
  const fields = '{ id records { id firstSeen } }';
  const { kettle, hose } = await sluice.ask(
    `{ kettle: product(id: "product_older_b") ${fields} hose: product(id: "product_c") ${fields} }`,
  );
  expect(kettle).toMatchObject({ id: 'product_a', records: [{ id: 'record_a' }, { id: 'record_b' }] });
  expect(hose).toEqual({ id: 'product_c', records: [{ id: 'record_c', firstSeen: '2026-03-01T00:00:00.000Z' }] });
});

test('a database of format 2 keeps its reports, and its pages are crawled again', async () => {
  const { graph } = sluice;
  const site = await serve(shop({ Kettle: {}, Toaster: {} }));
  const { id, company } = await sluice.crawl(site.url);
  const products = await sluice.products('id records { id firstSeen }');
  const pages = await graph.read<any>('MATCH (page:Page) RETURN page.id AS id, page.links AS links');
  await graph.write(
    `UNWIND $pages AS row MATCH (page:Page {id: row.id})
     SET page.links = row.links, page.readerVersion = 'old' REMOVE page.notes, page.trace, page.crawlId, page.study`,
    { pages: pages.map((page) => ({ ...page, links: JSON.parse(page.links) })) },
  );
  const problems = [{ url: `${site.url}old`, code: 'NOT_FOUND', message: 'The site answered 404.' }];
  const report = JSON.stringify({ stats: { pagesFetched: 3, problems: 1, decisions: [] }, problems });
  await graph.write('MATCH (crawl:Crawl) SET crawl.report = $report', { report });
  await graph.write('MATCH (migration:Migration) WHERE migration.version > 2 DELETE migration');

  await migrate(graph);

  const { crawl } = await sluice.ask(
    `{ crawl(id: "${id}") { stats { pagesFetched skipped problemCodes { code } } problems { url code message } } }`,
  );
  expect(crawl).toMatchObject({ stats: { pagesFetched: 3, skipped: 0 }, problems });
  expect(await sluice.recrawl(company.id)).toMatchObject([{ status: 'SUCCEEDED', stats: { productPages: 2 } }]);
  expect(await sluice.products('id records { id firstSeen }')).toEqual(products);
});
