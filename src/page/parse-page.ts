import { decodeBuffer } from 'encoding-sniffer';
import { Parser } from 'htmlparser2';
import { SluiceError } from '../errors.js';
import type { Page } from './model.js';
import { PageBuilder } from './page-builder.js';

export const MAX_PAGE_BYTES = 20 * 2 ** 20;

export interface PageSource {
  /** The page as text, or as the bytes that were fetched or saved. */
  html: string | Uint8Array;
  /** Where it came from. Links, and often the currency, depend on it. */
  url: string;
  /** The charset of the Content-Type header. */
  charset?: string;
}

export function markupOf({ html, charset }: PageSource): string {
  if (typeof html === 'string') return html;
  const bytes = Buffer.from(html.buffer, html.byteOffset, html.length);
  return decodeBuffer(bytes, { transportLayerEncodingLabel: charset, defaultEncoding: 'utf-8' });
}

export function parsePage(source: PageSource): Page {
  if (source.html.length > MAX_PAGE_BYTES) {
    throw new SluiceError('TOO_LARGE', `The page is larger than ${MAX_PAGE_BYTES / 2 ** 20} MB.`);
  }
  const builder = new PageBuilder();
  // Copying each text out of the markup would cost a tenth of the parse. What outlives the page is copied then.
  new Parser(builder, { detachStrings: false }).end(markupOf(source));
  return builder.finish(source.url);
}
