import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';

/** HTML by path. */
export type Pages = Record<string, string>;

export interface Frame {
  name: string;
  language: string;
  description: string;
  /** Link text by path. */
  menu: Record<string, string>;
  footer: string;
}

export const slugOf = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]+/g, '-');

export function each<T>(items: readonly T[], markup: (item: T) => string): string {
  return items.map(markup).join('\n');
}

export function framed({ name, language, description, menu, footer }: Frame, title: string, main: string): string {
  return `<!doctype html>
<html lang="${language}">
<head>
  <meta charset="utf-8">
  <title>${title} | ${name}</title>
  <meta name="description" content="${description}">
  <style>body { font: 16px/1.5 sans-serif; max-width: 50em; margin: 2em auto } nav li { display: inline; margin-right: 1em }</style>
</head>
<body>
  <header>
    <a class="logo" href="/">${name}</a>
    <nav><ul>${each(Object.entries(menu), ([path, text]) => `<li><a href="${path}">${text}</a></li>`)}</ul></nav>
  </header>
  <main>${main}</main>
  <footer><p>${footer}</p></footer>
</body>
</html>`;
}

/** A parcel, in a colour of its own for each address. */
function picture(path: string): string {
  const hue = createHash('sha1').update(path).digest().readUInt16BE() % 360;
  const shade = (lightness: number): string => `fill="hsl(${hue} 38% ${lightness}%)"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><rect width="40" height="30" ${shade(93)}/>
    <path d="m20 6 8 4-8 4-8-4z" ${shade(78)}/><path d="m12 10 8 4v10l-8-4z" ${shade(64)}/>
    <path d="m28 10-8 4v10l8-4z" ${shade(52)}/></svg>`;
}

/** Serves the pages on loopback, with ETags. */
export async function serveSite(pages: Pages, port: number): Promise<Server> {
  const server = createServer((request, response) => {
    const path = request.url ?? '/';
    if (path.startsWith('/images/'))
      return response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(picture(path));
    const html = pages[path];
    if (html === undefined) return response.writeHead(404).end();
    const etag = `"${createHash('sha1').update(html).digest('hex')}"`;
    if (request.headers['if-none-match'] === etag) return response.writeHead(304).end();
    return response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', etag }).end(html);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}
