// Searches take turns with one block of working memory. Fresh megabytes for each would cost more than its counting.
import { SluiceError } from '../../errors.js';

/** Only the part that has been written to takes real memory. */
const SCRATCH_BYTES = 2 ** 30;
/** A turn that has used so much more than it began with starts again, before its next facet. */
const MOST_LITTER_BYTES = 2 ** 26;
const ALIGNMENT = 8;

let block: ArrayBuffer | undefined;
let bytesUsed = 0;
let turn = 0;

const scratch = (): ArrayBuffer => (block ??= new ArrayBuffer(SCRATCH_BYTES));

function take(bytes: number): number {
  const start = bytesUsed;
  if (start + bytes > SCRATCH_BYTES) throw new SluiceError('TOO_COSTLY', 'The search has too many words or filters.');
  bytesUsed += ALIGNMENT * Math.ceil(bytes / ALIGNMENT);
  return start;
}

/** Holds anything at first, and lasts for one turn. */
export const scratchIntegers = (length: number): Int32Array => new Int32Array(scratch(), take(4 * length), length);
export const scratchFloats = (length: number): Float64Array => new Float64Array(scratch(), take(8 * length), length);

/** The start of the scratch array that was made last. The rest of it is free again. */
export function trimScratch(array: Int32Array, length: number): Int32Array {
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
