import { afterAll } from 'vitest';
import { memoized } from '../../src/collections.js';
import { findBrowser, Renderer } from '../../src/crawl/browser.js';
import { HttpClient } from '../../src/crawl/http-client.js';
import { PageFetcher } from '../../src/crawl/page-fetcher.js';
import { Politeness } from '../../src/crawl/politeness.js';
import { readSettings } from '../../src/settings.js';
import { ThreadPool } from '../../src/threads/thread-pool.js';

export const hasBrowser = Boolean(process.env.CI || (await findBrowser()));

/** Gives a function that makes a crawl's fetcher for a site, with a real browser and no graph. */
export function useFetchers(variables = {}) {
  const settings = readSettings({ SLUICE_ALLOW_HOSTS: '127.0.0.1', SLUICE_CRAWL_DELAY_MS: '0', ...variables });
  const http = new HttpClient(settings.allowedHosts);
  const tools = { settings, http, threads: new ThreadPool(), renderer: new Renderer(settings.browser) };
  afterAll(() => Promise.all([http.close(), tools.threads.close(), tools.renderer.close()]));

  return (site, { gapMillis = 0, signal }: any = {}) => {
    const politenessTo = memoized((host: string) => new Politeness(host, http, gapMillis, signal));
    const fetcher = new PageFetcher(tools, politenessTo, site, []);
    return async (path = '/') => {
      const { reading, memo, problems = [], overdue }: any = await fetcher.fetch(site.origin + path, 0, undefined, {});
      const names = reading.listing?.rows.map(({ content }) => content.name) ?? [];
      return { ...reading, ...memo, names, problems, overdue, codes: problems.map(({ code }) => code) };
    };
  };
}

export const kettles = (count, from = 0) => Array.from({ length: count }, (_, index) => `Kettle K${from + index}`);

export function cards(from, count) {
  const card = (n) =>
    `<li class="card"><a href="/products/k${n}"><img src="/k${n}.jpg" alt=""><h3>Kettle K${n}</h3></a><span class="price">£${n + 20}.00</span></li>`;
  return Array.from({ length: count }, (_, index) => card(from + index)).join('');
}

/** A shop's page with some text of its own. Its script can call `cards`. */
export function framed(content, script = '') {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Kettles</title><style>.card { height: 150px }</style>
    <nav><a href="/">Home</a></nav><main><h1>Kettles</h1>
    <p>We have been in business for many years, and we are proud of the way that we look after our customers.</p>
    ${content}</main><script>${cards}\n${script}</script>`;
}

export const shell = (script, body = '') =>
  `<!doctype html><meta charset="utf-8"><title>Kettles</title><main id="app"></main>${body}<script>${cards}
   const draw = (count = 6) => (app.innerHTML = '<h1>Kettles</h1><ul>' + cards(0, count) + '</ul>');\n${script}</script>`;

export const answer =
  (body, headers = {}) =>
  (_, response) =>
    response.writeHead(200, { 'content-type': 'text/plain; charset=utf-8', ...headers }).end(body);

/** Answers `/more?from=N` with the next eight cards. */
export const batches = (total) => (request, response) => {
  const from = /^\/more\?from=(\d+)/.exec(request.url)?.[1];
  if (!from) return response.writeHead(404).end();
  answer(cards(Number(from), Math.min(8, total - Number(from))))(request, response);
};

export const LOAD_BATCH = `async function load() {
  const reply = await fetch('/more?from=' + list.children.length);
  const html = reply.ok ? await reply.text() : '';
  list.insertAdjacentHTML('beforeend', html);
  return html;
}`;

export const withButton = (caption = 'Load more') =>
  framed(
    `<ul id="list">${cards(0, 8)}</ul><button id="go">${caption}</button>`,
    `${LOAD_BATCH} go.onclick = async () => (await load()) || go.remove();`,
  );

export function pricedByScript(name, path) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${name}</title><nav><a href="/">Home</a></nav>
    <main class="product"><h1>${name}</h1><img src="/photo.jpg" alt="${name}"><p class="price" id="cost"></p><button>Add to cart</button>
    <div class="description"><p>The ${name} is built to last, and comes with everything that you need to get going.</p></div></main>
    <script>fetch('${path}').then((reply) => reply.text()).then((text) => (cost.innerHTML = text))</script>`;
}
