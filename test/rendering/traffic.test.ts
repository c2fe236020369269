import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { redirect, serve } from '../support/site.js';
import { answer, cards, hasBrowser, kettles, shell, useFetchers } from './support.js';

const fetcherOf = useFetchers();
const SHOW = `.then((reply) => reply.text()).then((html) => (app.innerHTML = '<h1>Kettles</h1><ul>' + html + '</ul>'))`;

/** Counts every connection and every datagram that reaches one port. */
async function listen(host) {
  const contacts = [];
  const tcp = createServer((socket) => contacts.push(socket.destroy() && 'tcp'));
  await once(tcp.listen(0, host), 'listening');
  const { port } = tcp.address() as any;
  const udp = createSocket('udp4', () => contacts.push('udp')).bind(port, host);
  onTestFinished(() => {
    tcp.close();
    udp.close();
  });
  return { address: `${host}:${port}`, contacts };
}

describe.runIf(hasBrowser)('what a page loads', () => {
  test('may be a query by POST to another site, with its headers', async () => {
    let body;
    const service = await serve({
      '/graphql': async (request, response) => {
        body = await text(request);
        answer(cards(0, 6), { 'access-control-allow-origin': '*' })(request, response);
      },
    });
    const query = JSON.stringify({ query: '{ products { name } }' });
    const site = await serve({
      '/': shell(
        `fetch('${service.url}graphql', { method: 'POST', body: '${query}', headers: { 'x-api-key': 'k', 'content-type': 'application/json' } })${SHOW}`,
      ),
    });
    expect((await fetcherOf(site)()).names).toEqual(kettles(6));
    expect(body).toBe(query);
    expect(service.requests.at(-1).headers).toMatchObject({
      'x-api-key': 'k',
      'user-agent': expect.stringContaining('SluiceBot'),
    });
  });

  test("carries the page's cookies and keys to its own site alone", async () => {
    const other = await serve({ '/data': answer(cards(0, 6), { 'access-control-allow-origin': '*' }) });
    const site = await serve({
      '/': answer(shell(`fetch('/hop', { headers: { authorization: 'k' } })${SHOW}`), {
        'content-type': 'text/html',
        'set-cookie': ['a=1; HttpOnly', 'b=2'],
      }),
      '/hop': redirect(`${other.url}data`),
    });
    expect((await fetcherOf(site)()).names).toEqual(kettles(6));
    expect(site.requests.at(-1).headers).toMatchObject({ cookie: 'a=1; b=2', authorization: 'k' });
    expect(Object.keys(other.requests.at(-1).headers).join()).not.toMatch(/cookie|authorization/);
  });

  test('cannot be read from a site that does not share it', async () => {
    const other = await serve({ '/data': answer(cards(0, 6)) });
    const site = await serve({
      '/': shell(`Promise.any([fetch('/hop'), fetch('${other.url}data')])${SHOW}.catch(() => draw(4))`),
      '/hop': redirect(`${other.url}data`),
    });
    expect((await fetcherOf(site)()).names).toEqual(kettles(4));
  });

  test('changes nothing on the site', async () => {
    const site = await serve({
      '/': shell(
        `draw(); fetch('/cart/add?id=1'); fetch('/api/orders', { method: 'POST' }); fetch('/items/1', { method: 'DELETE' });
         navigator.sendBeacon('/list'); document.forms[0].submit()`,
        '<form method="post" action="/search"></form>',
      ),
    });
    expect(await fetcherOf(site)()).toMatchObject({ names: kettles(6), codes: [] });
    expect(site.paths()).toEqual(['/robots.txt', '/']);
  });

  // Only Linux answers on every loopback address.
  test.runIf(process.platform === 'linux')('stays behind the address guard, by any way out', async () => {
    const { address, contacts } = await listen('127.0.0.2');
    const url = `http://${address}/`;
    const site = await serve({
      '/': shell(
        `const ways = [
          () => fetch('${url}'), () => fetch('/hop'), () => import('${url}a.js'), () => new EventSource('${url}'),
          () => new WebSocket('ws://${address}'), () => new WebTransport('https://${address}').ready, () => open('${url}'),
          () => navigator.sendBeacon('${url}'), () => fetch('${url}', { keepalive: true }),
          () => new Worker('/worker.js'), () => new SharedWorker('/worker.js'), () => navigator.serviceWorker.register('/worker.js'),
          async () => {
            const urls = ['stun:${address}', 'turn:${address}', 'turn:${address}?transport=tcp'];
            const peer = new RTCPeerConnection({ iceServers: [{ urls, username: 'a', credential: 'b' }] });
            peer.createDataChannel(''); await peer.setLocalDescription();
          },
        ];
        for (const way of ways) Promise.resolve().then(way).catch(() => {});
        setTimeout(draw, 900)`,
        `${['prefetch', 'preconnect', 'prerender', 'stylesheet'].map((rel) => `<link rel="${rel}" href="${url}${rel}">`).join('')}
         <script type="speculationrules">{ "prefetch": [{ "urls": ["${url}a", "/ahead"] }], "prerender": [{ "urls": ["${url}b"] }] }</script>
         <iframe title="cookies" src="${url}"></iframe><iframe src="/hop"></iframe><img src="${url}"><object data="${url}"></object>`,
      ),
      '/hop': redirect(url),
      '/worker.js': `fetch('${url}').catch(() => {}); new WebSocket('ws://${address}')`,
    });
    expect((await fetcherOf(site)()).names).toEqual(kettles(6));
    expect(contacts).toEqual([]);
    expect(site.paths()).not.toContain('/ahead');
  });

  test("obeys each site's robots.txt, from frames and workers too, and reports data that it may not have", async () => {
    const robots = { '/robots.txt': 'User-agent: *\nDisallow: /private' };
    const other = await serve(robots);
    const site = await serve({
      ...robots,
      '/': shell(
        `new Worker('/worker.js'); fetch('${other.url}private')`,
        '<iframe src="/frame"></iframe><iframe src="/private/frame"></iframe>',
      ),
      '/frame': `<script>fetch('/private/1'); fetch('/from-frame')</script>`,
      '/worker.js': `fetch('/private/2')`,
    });
    expect((await fetcherOf(site)()).problems).toMatchObject([
      { code: 'NOT_RENDERED', message: expect.stringContaining('robots.txt') },
    ]);
    expect(site.paths()).toContain('/from-frame');
    expect([...site.paths(), ...other.paths()].join()).not.toContain('private');
  });

  test('is cut off where the page polls', async () => {
    const site = await serve({
      '/': shell(`draw(); setInterval(() => fetch('/news?t=' + Date.now()), 20)`),
      '*': 'none',
    });
    expect((await fetcherOf(site)()).names).toEqual(kettles(6));
    expect(site.requests.length).toBeLessThan(20);
  });

  test('ends with the crawl', async () => {
    const site = await serve({ '/': shell(`fetch('/never')`), '/never': () => undefined });
    const ending = new AbortController();
    const page = fetcherOf(site, { signal: ending.signal })();
    await vi.waitFor(() => expect(site.paths()).toContain('/never'), { timeout: 60_000 });
    ending.abort();
    await expect(page).rejects.toThrow('aborted');
  });
});
