import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { PageWriter } from '../../src/crawl/page-writer.js';
import { cancelCrawl } from '../../src/graph/crawls.js';
import { Graph } from '../../src/graph/graph.js';
import { claimCrawls, Lease, renewLeases } from '../../src/graph/leases.js';
import { startWorker } from '../../src/jobs/worker.js';
import { readSettings } from '../../src/settings.js';
import { eventually } from '../support/client.js';
import { ownNeo4j } from '../support/neo4j.js';
import { plainPage, productPage, redirect } from '../support/site.js';
import { emptyGraph, TEST_SETTINGS } from '../support/sluice.js';
import { FIRST_HALF, finished, halfway, kitchenShop, queue, resultOf } from './faults/kitchen-shop.js';

const graph = new Graph(ownNeo4j());

beforeEach(() => emptyGraph(graph));
afterAll(() => graph.close());

/** Gives the way to stop it. */
async function work() {
  const worker = await startWorker(graph, readSettings(TEST_SETTINGS));
  let stopped;
  const stop = () => (stopped ??= worker.stop());
  onTestFinished(stop);
  return stop;
}

/** Crawls the shop twice from the same beginnings, once with its worker replaced halfway, and expects one result. */
async function compareWithUndisturbed({ prepare, options, stored }: any = {}) {
  const results = [];
  const stop = await work();
  for (const isDisturbed of [false, true]) {
    await emptyGraph(graph);
    const site = await kitchenShop();
    await prepare?.(site);
    site.hold();
    const id = await queue(graph, site, options);
    await halfway(graph, site, id, stored);
    if (isDisturbed) await stop().then(work);
    site.release();
    results.push(await resultOf(graph, site, id));
  }
  expect(results[1]).toEqual(results[0]);
  return results[1];
}

test('a resumed crawl remembers its depths, its best rows and the pages that wait for a template', async () => {
  const { stats, problems, requests, records } = await compareWithUndisturbed();
  expect(stats).toMatchObject({ pagesFetched: 14, pagesUnchanged: 0, productPages: 7, listingPages: 3 });
  expect(problems.join()).toMatch(/DEPTH_LIMIT.*NOT_FOUND/);
  expect(requests).toMatchObject({ '/': 1, '/offers': 1, '/goods/enamel-mug': 1, '/preserving': 2 });
  expect(records).toContainEqual(expect.stringMatching(/"isRow":true,"name":"Copper kettle".*"prices":\[33.5\]/));
  expect(records).toContainEqual(expect.stringMatching(/"isRow":true,"name":"Jam pan"/));
});

test('a resumed crawl keeps to maxPages', async () => {
  const { stats, problems } = await compareWithUndisturbed({ options: { maxPages: FIRST_HALF.length + 2 } });
  expect(stats.pagesFetched).toBe(FIRST_HALF.length + 2);
  expect(problems.join()).toContain('PAGE_LIMIT');
});

test('a resumed recrawl notes a new price once, and is complete', async () => {
  async function prepare(site) {
    await finished(graph, await queue(graph, site));
    site.routes['/goods/copper-kettle'] = productPage('Copper kettle', { price: 30 });
    site.routes['/goods/pepper-mill'] = redirect('/', 302);
  }
  const stored = [...FIRST_HALF, '/all', '/archive', '/goods/bread-knife', '/goods/cast-iron-skillet'];
  const { stats, records } = await compareWithUndisturbed({ prepare, stored });
  expect(stats.pagesUnchanged).toBeGreaterThan(8);
  expect(records).toContainEqual(expect.stringMatching(/"name":"Copper kettle".*"prices":\[34.5,30\]/));
  expect(records).toContainEqual(expect.stringMatching(/"isGone":true,"isRow":null,"name":"Pepper mill"/));
});

test('scattered failures, tried again all at once, do not end a resumed crawl', async () => {
  const news = Array.from({ length: 40 }, (_, index) => `/about?page=${index + 1}`);
  async function prepare({ routes }) {
    for (const [index, path] of ['/about', ...news].entries()) {
      routes[path] = plainPage([...news.slice(index, index + 1), `/staff/${index}`], 'About us');
      routes[`/staff/${index}`] = '<title>Access denied</title>';
    }
    routes[news.at(-1)] = plainPage(['/more']);
    routes['/offers'] = plainPage();
  }
  const options = { maxPages: 1000 };
  const { status, stats } = await compareWithUndisturbed({ prepare, options, stored: ['/'] });
  expect(status).toBe('SUCCEEDED');
  expect(stats.problems).toBeGreaterThan(40);
});

test('a cancelled crawl fetches no more, and keeps what it found', async () => {
  await work();
  const site = await kitchenShop();
  site.hold();
  const id = await queue(graph, site);
  await halfway(graph, site, id);
  await cancelCrawl(graph, id);
  await eventually(async () =>
    expect(await graph.read('MATCH (c:Crawl) RETURN c.workerId AS id')).toEqual([{ id: null }]),
  );
  expect(await resultOf(graph, site, id)).toMatchObject({ status: 'CANCELLED', stats: { productPages: 4 } });
  expect(site.paths()).not.toContain('/all');
});

test('a worker keeps a lease that ran out until another claims it, and can write nothing after that', async () => {
  const [id, otherId] = [await queue(graph, { url: 'http://a.test/' }), await queue(graph, { url: 'http://b.test/' })];
  const holder = (name) => ({ id: name, host: name, pid: 1 });
  const crawls = await claimCrawls(graph, [id, otherId], holder('first'));
  const [lost, kept] = [id, otherId].map((wanted) => crawls.find((crawl) => crawl.id === wanted));
  expect(await claimCrawls(graph, [id], holder('second'))).toEqual([]);
  await graph.write('MATCH (crawl:Crawl) SET crawl.leasedUntil = datetime() - duration({seconds: 1})');
  expect(await claimCrawls(graph, [id], holder('second'))).toHaveLength(1);

  const writer = new PageWriter(graph, 'first');
  const save = (crawl) => {
    const page: any = { id: `page_${crawl.id}`, url: crawl.url, depth: 0, kind: 'other', verdict: {}, links: [] };
    return writer.save({ crawl, page, trace: { outcome: 'read' }, isSpokenFor: () => false });
  };
  expect(await Promise.allSettled([save(lost), save(kept)])).toMatchObject([
    { reason: { code: 'LEASE_LOST' } },
    { status: 'fulfilled' },
  ]);
  expect(await graph.read('MATCH (page:Page) RETURN page.url AS url')).toEqual([{ url: 'http://b.test/' }]);

  const lease = new Lease(graph, lost, 'first');
  const report: any = { stats: {}, problems: [] };
  await expect(lease.graph.write('CREATE (:Page)')).rejects.toMatchObject({ code: 'LEASE_LOST' });
  await lease.finish('FAILED', report);
  const renew = (name) =>
    renewLeases(
      graph,
      name,
      [id, otherId].map((id) => ({ id, report, isFurther: false })),
    );
  expect([await renew('first'), await renew('second')]).toEqual([[{ id: otherId }], [{ id }]]);
});
