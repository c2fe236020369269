// Searches take turns with one block of working memory. Fresh megabytes for each would cost more than its counting.
import { readFileSync } from 'node:fs';
import { SluiceError } from '../../errors.js';
import { packagePath } from '../../package.js';

/** Only the part that has been written to takes real memory. */
const SCRATCH_BYTES = 2 ** 30;
/** A turn that has used so much more than it began with starts again, before its next facet. */
const MOST_LITTER_BYTES = 2 ** 26;
const PAGE_BYTES = 2 ** 16;
const ALIGNMENT = 16;

/** The functions of bitmaps.wat. */
interface Passes {
  and(result: number, a: number, b: number, size: number): void;
  or(result: number, a: number, b: number, size: number): void;
  not(result: number, a: number, size: number): void;
  count(a: number, size: number): number;
  toEntities(result: number, offers: number, extra: number, size: number): void;
  toOffers(result: number, entities: number, extra: number, size: number): void;
  list(rows: number, a: number, size: number): void;
}

/** TypeScript has these only among a browser's types. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Buffer) => object;
  Instance: new (module: object, imports: object) => { exports: Passes };
};

let loaded: { buffer: ArrayBuffer; passes: Passes } | undefined;
let bytesUsed = 0;
let turn = 0;

export function scratch(): NonNullable<typeof loaded> {
  if (loaded) return loaded;
  const memory = new WebAssembly.Memory({ initial: SCRATCH_BYTES / PAGE_BYTES });
  const module = new WebAssembly.Module(readFileSync(packagePath('dist/src/search/index/bitmaps.wasm')));
  loaded = { buffer: memory.buffer, passes: new WebAssembly.Instance(module, { scratch: { memory } }).exports };
  return loaded;
}

function take(bytes: number): number {
  const start = bytesUsed;
  if (start + bytes > SCRATCH_BYTES) throw new SluiceError('TOO_COSTLY', 'The search has too many words or filters.');
  bytesUsed += ALIGNMENT * Math.ceil(bytes / ALIGNMENT);
  return start;
}

/** Holds anything at first, and lasts for one turn. */
export const scratchIntegers = (length: number): Int32Array =>
  new Int32Array(scratch().buffer, take(4 * length), length);
export const scratchFloats = (length: number): Float64Array =>
  new Float64Array(scratch().buffer, take(8 * length), length);

/** The start of the scratch array that was made last. The rest of it is free again. */
export function shortened(array: Int32Array, length: number): Int32Array {
  bytesUsed = array.byteOffset;
  return scratchIntegers(length);
}

export function endScratchTurn(): void {
  bytesUsed = 0;
  turn += 1;
}

/** Gives what `make` builds in scratch memory, and builds it again if another turn has come between. */
export function inScratch<T>(make: () => T): () => T {
  let made: { value: T; turn: number; bytes: number } | undefined;
  return () => {
    if (made?.turn !== turn || bytesUsed > made.bytes + MOST_LITTER_BYTES) {
      endScratchTurn();
      made = { value: make(), turn, bytes: bytesUsed };
    }
    return made.value;
  };
}
