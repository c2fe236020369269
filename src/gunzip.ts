import { gunzipSync } from 'node:zlib';
import { codeOf, messageOf, SluiceError } from './errors.js';

/** Sitemaps and saved pages come plain or gzipped, whatever they are called. */
export function gunzipIfNeeded(bytes: Uint8Array, maxBytes: number): Buffer {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    return gunzipSync(bytes, { maxOutputLength: maxBytes });
  } catch (error) {
    throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE'
      ? new SluiceError('TOO_LARGE', `It unpacks to more than ${maxBytes / 2 ** 20} MB.`)
      : new SluiceError('UNREADABLE', `Its gzip data is damaged: ${messageOf(error)}.`);
  }
}
