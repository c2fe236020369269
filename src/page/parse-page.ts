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

export function parsePage({ html, url, charset }: PageSource): Page {
  if (html.length > MAX_PAGE_BYTES) {
    throw new SluiceError('TOO_LARGE', `The page is larger than ${MAX_PAGE_BYTES / 2 ** 20} MB.`);
  }
  const text =
    typeof html === 'string'
      ? html
      : decodeBuffer(Buffer.from(html.buffer, html.byteOffset, html.length), {
          transportLayerEncodingLabel: charset,
          defaultEncoding: 'utf-8',
        });
  const builder = new PageBuilder();
  new Parser(builder).end(text);
  return builder.finish(url);
}
