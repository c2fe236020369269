import { decodeBuffer } from 'encoding-sniffer';
import { Parser } from 'htmlparser2';
import { gunzipIfNeeded } from '../gunzip.js';
import { webUrl } from '../values/url.js';

/** The sitemap protocol's own limit, after decompression. */
export const MAX_SITEMAP_BYTES = 50 * 2 ** 20;

export interface Sitemap {
  pages: string[];
  sitemaps: string[];
}

/** Reads a sitemap, an index of sitemaps or a plain list. The parser is lenient, so a bare `&` costs nothing. */
export function readSitemap({ bytes, url }: { bytes: Uint8Array; url: string }): Sitemap {
  const text = decodeBuffer(gunzipIfNeeded(bytes, MAX_SITEMAP_BYTES), { defaultEncoding: 'utf-8' });
  if (/^\s*https?:/.test(text)) return { pages: text.split(/\s+/).flatMap((line) => webUrl(line) ?? []), sitemaps: [] };

  const found: Sitemap = { pages: [], sitemaps: [] };
  let list: string[] | undefined;
  let content = '';
  const parser = new Parser(
    {
      onopentagname(name) {
        if (name === 'url') list = found.pages;
        if (name === 'sitemap') list = found.sitemaps;
        content = '';
      },
      ontext(part) {
        content += part;
      },
      onclosetag(name) {
        const address = name === 'loc' && content.trim() && webUrl(content.trim(), url);
        if (address) list?.push(address);
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  return found;
}
