import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { SluiceError } from '../errors.js';
import { gunzipIfNeeded } from '../gunzip.js';
import { relatedLinks } from '../page/links.js';
import { MAX_PAGE_BYTES, parsePage } from '../page/parse-page.js';
import { type Inspection, inspect } from './extract.js';
import type { ExtractOptions } from './judge-page.js';

export interface SavedPage extends ExtractOptions {
  file: string;
  /** Where it was saved from. Left out: the page's canonical address, or else the file's. */
  url?: string;
  isHighlighted?: boolean;
}

function ownAddress(html: Buffer, file: string): string {
  const page = parsePage({ html, url: pathToFileURL(file).href });
  return relatedLinks(page, 'canonical')[0]?.url ?? page.url;
}

export async function inspectFile({ file, url, ...options }: SavedPage): Promise<Inspection> {
  const html = gunzipIfNeeded(await readFile(file), MAX_PAGE_BYTES);
  if (!html.includes('<')) throw new SluiceError('NOT_HTML', `${file} holds no HTML.`);
  return inspect({ ...options, html, url: url ?? ownAddress(html, file) });
}
