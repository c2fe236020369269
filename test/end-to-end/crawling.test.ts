import { gzipSync } from 'node:zlib';
import { describe, expect, inject, test } from 'vitest';
import { eventually } from '../support/client.js';
import { plainPage, productPage, redirect, serve, shop } from '../support/site.js';
import { useSluice } from '../support/sluice.js';

const sluice = useSluice();
const codes = ({ problems }) => problems.map(({ code }) => code);

describe('discovery', () => {
  test('follows links and a gzipped index of untidy sitemaps', async () => {
    const site = await serve({
      ...shop({ 'Linked Kettle': {} }),
      '/robots.txt': '\ufeffSitemap: /maps/index',
      '/products/mapped?a=1&b=2': productPage('Mapped Toaster'),
      '/products/wrapped': productPage('Wrapped Blender'),
    });
    site.routes['/maps/index'] = gzipSync(
      `<sitemapindex><sitemap><loc>${site.url}maps/1</loc></sitemap></sitemapindex>`,
    );
    site.routes['/maps/1'] =
      `<urlset><url><loc>${site.url}products/mapped?a=1&b=2</loc></url><url><loc>C:/broken</loc></url>
      <url><loc><![CDATA[${site.url}products/wrapped]]></loc></url><url><loc>${site.url}stale</loc></url></urlset>`;
    const crawl = await sluice.crawl(site.url);
    expect(await sluice.names()).toEqual(['Linked Kettle', 'Mapped Toaster', 'Wrapped Blender']);
    expect([crawl.status, codes(crawl)]).toEqual(['SUCCEEDED', ['NOT_FOUND']]);
  });

  test('reads sitemaps on the host that robots.txt names, and to a limited nesting', async () => {
    const index = (...urls) => `<sitemapindex>${urls.map((url) => `<sitemap><loc>${url}</loc></sitemap>`).join('')}`;
    const stranger = await serve({});
    const site = await serve({ '/': plainPage(), '/products/kettle': productPage('Steel Kettle') });
    const cdn = await serve({
      '/robots.txt': 'User-agent: *\nDisallow: /closed',
      '/index': index('/pages', '/closed', '/nested', `${stranger.url}map`),
      '/pages': `${site.url}products/kettle\n${stranger.url}toaster`,
      '*': ({ url }, response) => response.end(index(`${url}/deeper`)),
    });
    site.routes['/robots.txt'] = `Sitemap: ${cdn.url}index\nSitemap: /lost`;
    const { problems } = await sluice.crawl(site.url);
    expect([await sluice.names(), stranger.requests]).toEqual([['Steel Kettle'], []]);
    expect(Object.fromEntries(problems.map(({ url, code }) => [url, code]))).toEqual({
      [`${site.url}lost`]: 'BAD_SITEMAP',
      [`${cdn.url}closed`]: 'BAD_SITEMAP',
      [`${cdn.url}nested${'/deeper'.repeat(5)}`]: 'BAD_SITEMAP',
      [`${stranger.url}map`]: 'OFF_SITE',
      [`${stranger.url}toaster`]: 'OFF_SITE',
    });
  });

  test('reads a page once, however its address is spelt, and leaves files and actions alone', async () => {
    const kettle = productPage('Steel Kettle');
    const site = await serve({
      '/': plainPage([
        '/products/kettle',
        '/products/kettle/index.html',
        '/products/kettle/?utm_source=a',
        '/a.pdf',
        '/?add-to-cart=1',
      ]),
      '/products/kettle': redirect('/products/kettle/'),
      '/products/kettle/': kettle,
      '/products/kettle/index.html': kettle,
    });
    expect((await sluice.crawl(site.url)).stats).toMatchObject({ pagesFetched: 2, productPages: 1 });
    expect(site.paths().join()).not.toMatch(/pdf|cart|utm/);
  });

  test('stops at its depth, which turning pages does not use up', async () => {
    const site = await serve({
      '/': plainPage(['/list']),
      '/list': plainPage(['/list?page=2']),
      '/list?page=2': plainPage(['/list?page=3']),
      '/list?page=3': plainPage(['/near']),
      '/near': plainPage(['/far']),
    });
    const crawl = await sluice.crawl(site.url, { maxDepth: 2 });
    expect(site.paths()).toContain('/near');
    expect(site.paths()).not.toContain('/far');
    expect(codes(crawl)).toContain('DEPTH_LIMIT');
  });

  test('spends a small budget on likely products, and says that it ran out', async () => {
    const posts = Array.from({ length: 30 }, (_, index) => `/blog/news-${index}`);
    const site = await serve({
      '/': plainPage([...posts, '/products/kettle']),
      '/products/kettle': productPage('Steel Kettle'),
    });
    for (const post of posts) site.routes[post] = plainPage();
    const crawl = await sluice.crawl(site.url, { maxPages: 3 });
    expect([crawl.stats.pagesFetched, crawl.stats.productPages, codes(crawl)]).toEqual([
      3,
      1,
      ['PAGE_LIMIT', ...Array(29).fill('NOT_REACHED')],
    ]);
  });

  test('goes where the start redirects, but not where a link does', async () => {
    const stranger = await serve(shop({ 'Other Toaster': {} }));
    const site = await serve({ ...shop({ 'Steel Kettle': {}, Away: {} }), '/products/away': redirect(stranger.url) });
    const old = await serve({ '/': redirect(site.url) });
    const crawl = await sluice.crawl(old.url);
    expect([crawl.url, codes(crawl), await sluice.names()]).toEqual([site.url, ['OFF_SITE'], ['Steel Kettle']]);
    expect(stranger.requests).toEqual([]);
  });
});

describe('politeness', () => {
  test('obeys robots.txt, also after a redirect, and says who it is', async () => {
    const site = await serve({
      '/robots.txt':
        'User-agent: *\nDisallow: /\n\nUser-agent: SluiceBot\nDisallow: /private\nDisallow: /*.php$\nCrawl-delay: 0.2',
      '/': plainPage(['/private/a', '/b.php', '/hop']),
      '/hop': redirect('/private/c'),
    });
    const crawl = await sluice.crawl(site.url);
    expect(site.paths().toSorted()).toEqual(['/', '/hop', '/robots.txt', '/sitemap.xml']);
    expect(codes(crawl).filter((code) => code === 'ROBOTS_DISALLOWED')).toHaveLength(3);
    expect(site.requests[3].at - site.requests[0].at).toBeGreaterThan(400);
    for (const { headers } of site.requests) expect(headers['user-agent']).toContain('SluiceBot/');
  });

  test('obeys noindex and nofollow, in a page or in its header', async () => {
    const tagged = (tag, html) => (_, response) => response.writeHead(200, { 'x-robots-tag': tag }).end(html);
    const site = await serve({
      ...shop({
        Kettle: {},
        Toaster: { head: '<meta name="SluiceBot" content="noindex">' },
        Mixer: {},
        Blender: {},
        List: {},
      }),
      '/products/mixer': tagged('sluicebot: noindex', productPage('Mixer')),
      '/products/blender': tagged('noindex, otherbot: none', productPage('Blender')),
      '/products/list': tagged('nofollow', plainPage(['/hidden'])),
    });
    const crawl = await sluice.crawl(site.url);
    expect([await sluice.names(), codes(crawl)]).toEqual([['Kettle'], ['NOINDEX', 'NOINDEX', 'NOINDEX', 'NOFOLLOW']]);
    expect(site.paths()).not.toContain('/hidden');

    site.routes['/products/kettle'] = tagged('sluicebot: none', site.routes['/products/kettle']);
    site.routes['/products/blender'] = productPage('Blender');
    await sluice.crawl(site.url);
    expect(await sluice.names()).toEqual(['Blender']);
  });

  test('reads the products of a site that hides from web search as a whole, unless it names us', async () => {
    const head = '<meta name="robots" content="noindex">';
    const routes = shop({ Kettle: { head }, Toaster: { head: '<meta name="SluiceBot" content="noindex">' } });
    const site = await serve({ ...routes, '/': head + routes['/'] });
    await sluice.crawl(site.url);
    expect(await sluice.names()).toEqual(['Kettle']);
  });

  test('takes an unreadable robots.txt for a no', async () => {
    const site = await serve({ ...shop({ 'Steel Kettle': {} }), '/robots.txt': 503 });
    const crawl = await sluice.crawl(site.url);
    expect([crawl.status, crawl.company, codes(crawl)]).toEqual(['FAILED', null, ['ROBOTS_UNAVAILABLE']]);
    expect(new Set(site.paths())).toEqual(new Set(['/robots.txt']));
  });

  test('waits as long as Retry-After asks', async () => {
    const site = await serve(shop({ Kettle: {} }));
    site.routes['/products/kettle'] = (_, response) => {
      site.routes['/products/kettle'] = productPage('Steel Kettle');
      response.writeHead(429, { 'retry-after': '2' }).end();
    };
    await sluice.crawl(site.url);
    const [refused, retried] = site.requests.filter(({ path }) => path === '/products/kettle');
    expect(retried.at - refused.at).toBeGreaterThan(1900);
    expect(await sluice.names()).toEqual(['Steel Kettle']);
  });
});

describe('bad pages', () => {
  test('cost only themselves', async () => {
    const site = await serve({
      ...shop({ 'Steel Kettle': {}, Bomb: {}, Deep: {}, Loop: {}, Wall: {}, Cut: {} }),
      '/products/bomb': (_, response) =>
        response
          .writeHead(200, { 'content-type': 'text/html', 'content-encoding': 'gzip' })
          .end(gzipSync(Buffer.alloc(30e6))),
      '/products/deep': '<div>'.repeat(50_000),
      '/products/loop': redirect('/products/loop'),
      '/products/wall': '<title>Just a moment...</title><h1>Checking your browser</h1>',
      '/products/cut': (request) => request.socket.destroy(),
    });
    const crawl = await sluice.crawl(site.url);
    expect(codes(crawl).toSorted()).toEqual([
      'BOT_CHALLENGE',
      'NETWORK_ERROR',
      'REDIRECT_LOOP',
      'TOO_DEEP',
      'TOO_LARGE',
    ]);
    expect([crawl.status, await sluice.names()]).toEqual(['SUCCEEDED', ['Steel Kettle']]);
  });

  test('odd values stay text, and break no query', async () => {
    const name = 'Kettle `}) DETACH DELETE n // $x';
    const additionalProperty = [
      { name: '__proto__', value: 'a' },
      { name: 'constructor', value: `${'9'.repeat(400)} kg` },
      { name: '???', value: '1e999' },
    ];
    const odd = {
      brand: 'x'.repeat(10_000),
      sku: '\u0000\ud800',
      category: ['A > > B', 7],
      image: 'javascript:alert(1)',
      additionalProperty,
    };
    const site = await serve(shop({ Kettle: {}, Toaster: { offers: { '@type': 'Offer', price: '1e999' } } }));
    site.routes['/products/kettle'] = productPage(name, odd);
    expect((await sluice.crawl(site.url)).problems).toEqual([]);
    const products = await sluice.products(
      'name image price { amount } attributes { key number } records { sku images }',
    );
    expect(products.map((product) => [product.name, product.price.amount])).toEqual([
      [name, 20],
      ['Toaster', 20],
    ]);
    expect(JSON.stringify(products)).not.toContain('javascript:');
    await sluice.ask('{ search { facets { key label range { min max } } } }');
  });

  test('a very long address is stored', async () => {
    const path = `/products/kettle?ref=${'x'.repeat(10_000)}`;
    await sluice.crawl((await serve({ '/': plainPage([path]), [path]: productPage('Steel Kettle') })).url);
    expect(await sluice.names()).toEqual(['Steel Kettle']);
  });
});

// Only Linux answers on every loopback address.
describe.runIf(process.platform === 'linux')('a loopback address that is not allowed', () => {
  test('is refused, as a start and as a redirect', async () => {
    const inner = await serve(shop({ Secret: {} }), '127.0.0.2');
    const outer = await serve({ '/': redirect(inner.url) });
    for (const { url } of [inner, outer]) {
      expect(await sluice.crawl(url)).toMatchObject({ status: 'FAILED', problems: [{ code: 'ADDRESS_REFUSED' }] });
    }
    expect(inner.requests).toEqual([]);
  });

  test('is refused for robots.txt and sitemaps', async () => {
    const inner = await serve({ '*': 'User-agent: *' }, '127.0.0.2');
    const closed = await serve({ '/robots.txt': redirect(inner.url) });
    expect(codes(await sluice.crawl(closed.url))).toEqual(['ADDRESS_REFUSED']);
    const site = await serve({
      ...shop({ Kettle: {} }),
      '/robots.txt': `Sitemap: ${inner.url}named`,
      '/sitemap.xml': redirect(`${inner.url}redirected`),
    });
    const refusal = { code: 'BAD_SITEMAP', message: expect.stringContaining('private or local') };
    expect((await sluice.crawl(site.url)).problems).toMatchObject([refusal, refusal]);
    expect(inner.requests).toEqual([]);
  });

  test.runIf(inject('hasBrowser'))('is out of reach of the scripts that draw a page', async () => {
    const inner = await serve({ '*': 'secret' }, '127.0.0.2');
    const site = await serve({
      '/': plainPage(['/products/kettle']),
      '/products/kettle': '<!doctype html><div id="root"></div><script src="/app.js"></script>',
      '/app.js': `fetch('${inner.url}'); fetch('/hop'); new WebSocket('${inner.url.replace('http', 'ws')}');
        navigator.sendBeacon('/order', 'x'); new Worker(URL.createObjectURL(new Blob(["fetch('${inner.url}')"])));
        fetch('/data').then((reply) => reply.text()).then((html) => (document.documentElement.innerHTML = html));`,
      '/hop': redirect(inner.url),
      '/data': productPage('Drawn Kettle'),
    });
    expect((await sluice.crawl(site.url)).stats.pagesRendered).toBe(1);
    expect(await sluice.names()).toEqual(['Drawn Kettle']);
    expect(inner.requests).toEqual([]);
    expect(site.paths()).not.toContain('/order');
  });
});

test('a cancelled crawl ends, and frees its site', async () => {
  const site = await serve({ ...shop({ Kettle: {} }), '/products/kettle': () => undefined });
  const id = await sluice.start(site.url);
  await eventually(() => expect(site.paths()).toContain('/products/kettle'));
  const { cancelCrawl } = await sluice.ask('mutation($id: ID!) { cancelCrawl(id: $id) { status } }', { id });
  expect(cancelCrawl.status).toBe('CANCELLED');
  site.routes['/products/kettle'] = productPage('Steel Kettle');
  expect((await sluice.crawl(site.url)).stats.productPages).toBe(1);
  expect((await sluice.finished(id)).status).toBe('CANCELLED');
});
