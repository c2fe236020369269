import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { each, type Pages } from '../demo/site.js';

interface SavedPage {
  url: string;
  html: Buffer;
}

/** Sends each link of a page off the site, where no crawler follows it. */
const ELSEWHERE = '<base href="http://elsewhere.invalid/">';

/** Of a folder with gold.jsonl and pages/. */
export function savedPages(folder: string): SavedPage[] {
  return readFileSync(join(folder, 'gold.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { id: string; url: string })
    .map(({ id, url }) => ({ url, html: gunzipSync(readFileSync(join(folder, 'pages', `${id}.html.gz`))) }));
}

/** One site of real pages. Its home page links to them all, and each keeps its path. */
export function siteOfSaved(pages: SavedPage[]): Pages {
  const site: Pages = Object.fromEntries(
    pages.map(({ url, html }, index) => [`/${index}${new URL(url).pathname}`, `${ELSEWHERE}${html.toString()}`]),
  );
  return { ...site, '/': each(Object.keys(site), (path) => `<p><a href="${path}">${path}</a></p>`) };
}
