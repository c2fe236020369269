import { expect } from 'vitest';
import { isFinished, queueCrawls } from '../../../src/graph/crawls.js';
import { readProblems } from '../../../src/graph/problems.js';
import { nodesById } from '../../../src/graph/reads.js';
import { cards, frame, GOODS, pounds, slug } from '../../extract/records/pages.js';
import { eventually } from '../../support/client.js';
import { plainPage, productPage, redirect, serve } from '../../support/site.js';
import { countGraph } from '../../support/sluice.js';

const OFFERS = GOODS.slice(0, 4);
/** The pages that are stored by the time that a crawl waits at `/more`. */
export const FIRST_HALF = ['/', '/about', '/preserving', '/offers', ...OFFERS.map(([name]) => `/goods/${slug(name)}`)];

const offer = ([name, price]) =>
  `<article class="offer"><a href="/goods/${slug(name)}"><img src="/photos/${slug(name)}.jpg"><h2>${name}</h2></a>
    <p><del>${pounds(price)}</del> <ins>${pounds(price - 1)}</ins></p><p>In stock</p></article>`;

/**
 * A shop whose second half lies behind `/more`, and depends on the first in every way that a crawl must remember:
 * `/all` repeats the rows of `/offers` in a poorer form, teaches how to read `/preserving`, and leads beyond the depth limit.
 */
export async function kitchenShop() {
  const lone = '<li class="card"><h3><a href="/goods/jam-pan">Jam pan</a></h3><p class="price">£45.00</p></li>';
  const more = plainPage(['/all']);
  const site = await serve({
    '/': plainPage(['/preserving', '/company'], 'Kitchen Corner'),
    '/company': redirect('/about'),
    '/about': plainPage(['/'], 'About us'),
    '/preserving': frame(`<div class="results"><ul>${lone}</ul></div><a href="/offers">Offers</a>`, {
      title: 'Preserving',
    }),
    '/offers': frame(`<section class="offers">${OFFERS.map(offer).join('')}</section><a href="/more">More</a>`),
    '/more': more,
    '/all': frame(`<div class="results"><ul>${cards()}</ul></div><a href="/archive">Archive</a>`),
    '/archive': plainPage(['/archive/older']),
    ...Object.fromEntries(GOODS.map(([name, price]) => [`/goods/${slug(name)}`, productPage(name, { price })])),
  });
  const held = [];
  return {
    ...site,
    /** Leaves `/more` unanswered, and with it the second half. */
    hold: () => (site.routes['/more'] = (_, response) => held.push(response)),
    isWaitedFor: () => held.length > 0,
    release() {
      site.routes['/more'] = more;
      for (const response of held.splice(0)) response.writeHead(200, { 'content-type': 'text/html' }).end(more);
    },
    /** How often each page of the first half was asked for. */
    firstHalfRequests: () =>
      Object.fromEntries(FIRST_HALF.map((page) => [page, site.paths().filter((path) => path === page).length])),
  };
}

export async function queue(graph, { url }, options = {}) {
  const [{ id }] = await queueCrawls(graph, [{ url, maxPages: 100, maxDepth: 5, ...options }]);
  return id;
}

export const finished = (graph, id) =>
  eventually(async () => {
    const [crawl] = await nodesById(graph.read, 'crawl', [id]);
    if (!isFinished(crawl)) throw new Error(`${id} is ${crawl.status}`);
    return crawl;
  });

export const storedPaths = async (graph, id) =>
  (await graph.read('MATCH (page:Page {crawlId: $id}) RETURN page.url AS url', { id })).map(
    ({ url }) => new URL(url).pathname,
  );

export const halfway = (graph, site, id, pages = FIRST_HALF) =>
  eventually(async () => {
    expect(site.isWaitedFor()).toBe(true);
    expect(await storedPaths(graph, id)).toEqual(expect.arrayContaining(pages));
  });

const PARTS = {
  companies: 'MATCH (node:Company) RETURN node {.name, .description, .country} AS part',
  pages:
    'MATCH (node:Page) RETURN node {.url, .kind, .depth, .links, .subject, isGone: node.goneAt IS NOT NULL} AS part',
  records: `MATCH (node:Record) RETURN node {
    .name, .url, .price, .regularPrice, .availability, .specs, .isRow, isGone: node.goneAt IS NOT NULL,
    pages: COLLECT { MATCH (node)<-[:SHOWS]-(page) RETURN page.url ORDER BY page.url },
    prices: COLLECT { MATCH (node)-[:HAD_PRICE]->(point) RETURN point.price ORDER BY point.seenAt }
  } AS part`,
  products: 'MATCH (node:Product) RETURN node {.name, .price, records: COUNT { (node)<-[:DESCRIBES]-() }} AS part',
};

const sortedText = (things) => things.map((thing) => JSON.stringify(thing, Object.keys(thing).sort())).sort();

/** All that a finished crawl leaves, apart from times, ids and the site's port. */
export async function resultOf(graph, site, id) {
  const crawl = await finished(graph, id);
  const { status, report } = crawl;
  const result = {
    status,
    stats: { ...report.stats, problemCodes: sortedText(report.stats.problemCodes) },
    problems: sortedText(await readProblems(graph.read, crawl, { first: 1000, offset: 0 })),
    requests: site.firstHalfRequests(),
    counts: await countGraph(graph),
  };
  for (const [name, cypher] of Object.entries(PARTS)) {
    result[name] = sortedText((await graph.read(cypher)).map(({ part }) => part));
  }
  return JSON.parse(JSON.stringify(result).replaceAll(new URL(site.url).host, 'shop'));
}
