// The index keeps its bulk in typed arrays, which are compact and which the garbage collector does not walk.

const GROWTH = 1.25;
const SCRATCH_BYTES = 64 * 2 ** 20;

/** The array itself if it is long enough, and otherwise a longer copy. */
export function withRoom<Numbers extends Uint16Array | Int32Array | Float64Array>(
  array: Numbers,
  length: number,
): Numbers {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => Numbers)(Math.ceil(length * GROWTH));
  longer.set(array);
  return longer;
}

// Searches take turns with one block of working memory. Fresh megabytes for each would cost more than its counting.
let scratch: ArrayBuffer | undefined;
let bytesUsed = 0;
let turn = 0;

function take(bytes: number): [ArrayBuffer, number] {
  if (bytesUsed + bytes > SCRATCH_BYTES) return [new ArrayBuffer(bytes), 0];
  scratch ??= new ArrayBuffer(SCRATCH_BYTES);
  const start = bytesUsed;
  bytesUsed += 8 * Math.ceil(bytes / 8);
  return [scratch, start];
}

/** Holds anything at first, and lasts for one turn. */
export const scratchIntegers = (length: number): Int32Array => new Int32Array(...take(4 * length), length);
export const scratchFloats = (length: number): Float64Array => new Float64Array(...take(8 * length), length);

/** The start of the scratch array that was made last. The rest of it is free again. */
export function shortened(array: Int32Array, length: number): Int32Array {
  if (array.buffer !== scratch) return array.slice(0, length);
  bytesUsed = array.byteOffset + 8 * Math.ceil(length / 2);
  return array.subarray(0, length);
}

export function endScratchTurn(): void {
  bytesUsed = 0;
  turn += 1;
}

/** Gives what `make` builds in scratch memory, and builds it again if another turn has come between. */
export function inScratch<T>(make: () => T): () => T {
  let made: { turn: number; value: T } | undefined;
  return () => {
    if (made?.turn !== turn) {
      endScratchTurn();
      made = { turn, value: make() };
    }
    return made.value;
  };
}
