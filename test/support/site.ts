import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** Serves `routes` until the test ends. A route is HTML, a status, or a request handler; tests may change them. */
export async function serve(routes, host = '127.0.0.1') {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ path: request.url, at: performance.now(), headers: request.headers });
    const route = routes[request.url] ?? routes['*'] ?? 404;
    if (typeof route === 'function') return route(request, response);
    if (typeof route === 'number') return response.writeHead(route).end();
    const etag = `"${createHash('sha1').update(route).digest('hex')}"`;
    if (request.headers['if-none-match'] === etag) return response.writeHead(304).end();
    response
      .writeHead(200, { 'content-type': request.url.endsWith('.js') ? 'text/javascript' : 'text/html', etag })
      .end(route);
  });
  await once(server.listen(0, host), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://${host}:${server.address().port}`;
  return { origin, url: `${origin}/`, routes, requests, paths: () => requests.map(({ path }) => path) };
}

export const redirect =
  (location, status = 301) =>
  (_, response) =>
    response.writeHead(status, { location }).end();

export function plainPage(links = [], title = 'Welcome') {
  return `<!doctype html><html lang="en"><title>${title}</title><body><main><h1>${title}</h1>
    <p>We have been in business for many years, and we are proud of the way that we look after our customers.</p>
    ${links.map((link) => `<a href="${link}">More</a>`).join(' ')}</main>`;
}

export function productPage(name, { price = 20, head = '', ...fields } = {}) {
  const offers = { '@type': 'Offer', price, priceCurrency: 'EUR', availability: 'https://schema.org/InStock' };
  const data = { '@context': 'https://schema.org', '@type': 'Product', name, offers, ...fields };
  return `<!doctype html><html lang="en"><head><title>${name}</title>${head}
    <script type="application/ld+json">${JSON.stringify(data)}</script></head>
    <body><nav><a href="/">Home</a></nav><main class="product"><h1>${name}</h1><img src="/photo.jpg" alt="${name}">
    <p class="price">€${price.toFixed(2)}</p><p>In stock</p><button>Add to cart</button>
    <div class="description"><p>The ${name} is built to last, and comes with everything that you need to get going.</p></div>
    </main></body></html>`;
}

/** A home page that links to a page for each product. */
export function shop(products) {
  const pages = Object.entries(products).map(([name, fields]) => [
    `/products/${name.toLowerCase().replaceAll(' ', '-')}`,
    productPage(name, fields),
  ]);
  return { '/': plainPage(pages.map(([path]) => path)), ...Object.fromEntries(pages) };
}
