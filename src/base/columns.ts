type Column = Float64Array | Int32Array | Uint32Array | Uint8Array | Int8Array;

/** A copy of `column` with room for `length` entries. */
export function resized<T extends Column>(column: T, length: number): T {
  const copy = new (column.constructor as new (length: number) => T)(length);
  copy.set(column.subarray(0, length));
  return copy;
}

/** How many entries of an ascending column are at most `limit`. */
export function countUpTo(column: ArrayLike<number>, limit: number): number {
  let low = 0;
  let high = column.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (column[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
