// The index keeps its bulk in typed arrays, which are compact and which the garbage collector does not walk.

const GROWTH = 1.25;

/** The array itself if it is long enough, and otherwise a longer copy. */
export function withRoom<Numbers extends Uint8Array | Uint16Array | Int32Array | Float64Array>(
  array: Numbers,
  length: number,
): Numbers {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => Numbers)(Math.ceil(length * GROWTH));
  longer.set(array);
  return longer;
}
