// A catalogue as a file, for a quick start. First come its typed arrays as they are, then all else as V8 writes it.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { DefaultDeserializer, DefaultSerializer } from 'node:v8';
import { crc32 } from 'node:zlib';
import { VERSION } from '../package.js';
import { Catalogue } from './catalogue.js';
import { Collection } from './index/collection.js';
import { Column } from './index/column.js';
import { EntityStore } from './index/entity-store.js';
import { Postings } from './index/postings.js';
import { Prices } from './index/prices.js';
import { Rows } from './index/rows.js';
import { Shelf } from './index/shelf.js';
import { TextIndex } from './index/text-index.js';
import { Vocabulary } from './index/vocabulary.js';

/** In the data folder. */
export const SNAPSHOT_NAME = 'search-index';
/** Raise the number whenever the index's fields, or the words and terms that it draws from a product, change. */
const FORMAT = `${VERSION} 5`;
/** Each names itself in its field `savedAs`. Their `#private` fields are caches, and are not saved. */
const CLASSES = { Catalogue, Collection, Column, EntityStore, Postings, Prices, Rows, Shelf, TextIndex, Vocabulary };
const ARRAY_TYPES = [Buffer, Int32Array, Float64Array];
/** The length of V8's part, and a checksum. */
const FOOTER_BYTES = 8;

export interface Snapshot {
  catalogue: Catalogue;
  /** It holds every change up to this one. */
  sequence: number;
  /** Ties it to one graph. */
  mark: string;
}

const bytesOf = (view: ArrayBufferView): Buffer => Buffer.from(view.buffer, view.byteOffset, view.byteLength);
const checksumOf = (parts: Buffer[]): number => parts.reduce((sum, part) => crc32(part, sum), crc32(FORMAT));

/** The catalogue must not change until this is done. */
export async function writeSnapshot(file: string, snapshot: Snapshot): Promise<void> {
  const parts: Buffer[] = [];
  const serializer = Object.assign(new DefaultSerializer(), {
    _writeHostObject(array: Buffer | Int32Array | Float64Array) {
      serializer.writeUint32(ARRAY_TYPES.findIndex((type) => array instanceof type));
      serializer.writeUint32(array.length);
      if (array.length > 0) parts.push(bytesOf(array));
    },
  });
  serializer.writeHeader();
  serializer.writeValue(snapshot);
  const [rest, footer] = [serializer.releaseBuffer(), Buffer.alloc(FOOTER_BYTES)];
  footer.writeUInt32LE(rest.length);
  footer.writeUInt32LE(checksumOf([rest, ...parts]), 4);

  const unfinished = `${file}.${process.pid}`;
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(unfinished, [...parts, rest, footer], { mode: 0o600 });
    await rename(unfinished, file);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** Gives saved objects their classes back. */
function revive(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Map) {
    for (const [key, item] of value) if (typeof item === 'object') value.set(key, revive(item));
  }
  if (!('savedAs' in value)) return value;
  const fields = Object.entries(value).map(([name, field]) => [name, revive(field)]);
  return Object.assign(new CLASSES[value.savedAs as keyof typeof CLASSES](), Object.fromEntries(fields));
}

/** Throws if the file is damaged, or of another format. */
export function readSnapshot(file: string): Snapshot {
  const descriptor = openSync(file, 'r');
  function fill<View extends ArrayBufferView>(view: View, position: number | null): View {
    readSync(descriptor, bytesOf(view), 0, view.byteLength, position);
    return view;
  }
  try {
    const end = fstatSync(descriptor).size - FOOTER_BYTES;
    const footer = fill(Buffer.alloc(FOOTER_BYTES), Math.max(end, 0));
    const start = end - footer.readUInt32LE();
    if (start < 0) throw new Error('it is cut short');
    const parts: Buffer[] = [fill(Buffer.alloc(end - start), start)];
    const deserializer = Object.assign(new DefaultDeserializer(parts[0]!), {
      _readHostObject() {
        const [type, length] = [ARRAY_TYPES[deserializer.readUint32()], deserializer.readUint32()];
        const array = fill(type === Buffer ? Buffer.alloc(length) : new (type as Int32ArrayConstructor)(length), null);
        if (length > 0) parts.push(bytesOf(array));
        return array;
      },
    });
    deserializer.readHeader();
    const snapshot = deserializer.readValue() as Snapshot;
    if (checksumOf(parts) !== footer.readUInt32LE(4)) throw new Error('it is damaged, or from another version');
    return { ...snapshot, catalogue: revive(snapshot.catalogue) as Catalogue };
  } finally {
    closeSync(descriptor);
  }
}
