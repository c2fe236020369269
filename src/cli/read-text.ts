import { createReadStream } from 'node:fs';
import { decodeBuffer } from 'encoding-sniffer';
import { chardet } from 'jschardet';
import { messageOf, SluiceError, UsageError } from '../errors.js';
import { gunzipIfNeeded } from '../gunzip.js';

/** Just under the longest string that Node.js can hold. */
const MAX_BYTES = 500 * 2 ** 20;
/** Enough for a byte order mark. Past it, the decoder would obey a `<meta charset>` in a description. */
const MARK_BYTES = 3;

async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error(`It is larger than ${MAX_BYTES / 2 ** 20} MB. Split it.`);
    chunks.push(chunk);
  }
  return gunzipIfNeeded(Buffer.concat(chunks), MAX_BYTES);
}

/** A file, plain or gzipped, or standard input for `-`. It is in Unicode or Windows-1252, unless an encoding is given. */
export async function readText(file: string, userEncoding?: string): Promise<string> {
  try {
    new TextDecoder(userEncoding);
  } catch {
    throw new UsageError(`"${userEncoding}" is no encoding. Give a name such as utf-8, windows-1251 or shift_jis.`);
  }
  const bytes = await readBytes(file).catch((error: unknown) => {
    throw new SluiceError('UNREADABLE', `Cannot read ${file}: ${messageOf(error)}`);
  });
  const { encoding } = chardet.detect(bytes, { includeEncodings: ['utf-8', 'cp1252'], maxBytes: MAX_BYTES });
  return decodeBuffer(bytes, { userEncoding, defaultEncoding: encoding ?? 'utf-8', maxBytes: MARK_BYTES });
}
