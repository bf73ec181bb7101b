import { resized } from '../base/columns.ts';
import { scramble } from '../base/random.ts';
import type { Key } from './game.ts';

/**
 * Numbers positions 0, 1, 2, ... so that facts about them can be kept in typed arrays.
 * It is a hash table with linear probing, and plain data, so it can pass from the worker to the page.
 */
export interface PositionIndex {
  size: number;
  /** The high and the low half of each slot's key, in turn. */
  keys: Float64Array;
  /** Slot + 1, or 0 for an empty bucket. At most half are ever in use. */
  buckets: Int32Array;
}

export const ABSENT = -1;

/** Keeps a table or a memory of best moves near 100 MB. */
export const MAX_REMEMBERED = 2 ** 21;

const WORD = 2 ** 32;

export const newIndex = (): PositionIndex => ({
  size: 0,
  keys: new Float64Array(64),
  buckets: new Int32Array(64),
});

/** How many slots there is room for. Columns that go with the index grow to this. */
export const capacityOf = (index: PositionIndex): number => index.keys.length / 2;

/** The bucket that holds this key, or the empty one where it belongs. */
function bucketOf({ keys, buckets }: PositionIndex, high: number, low: number): number {
  const mask = buckets.length - 1;
  let bucket = scramble(low ^ scramble((low / WORD) ^ scramble(high ^ (high / WORD)))) & mask;
  for (let entry = buckets[bucket]; entry !== 0; entry = buckets[bucket]) {
    if (keys[2 * entry - 1] === low && keys[2 * entry - 2] === high) break;
    bucket = (bucket + 1) & mask;
  }
  return bucket;
}

export const findSlot = (index: PositionIndex, key: Key): number =>
  index.buckets[bucketOf(index, key.high, key.low)] - 1;

/** The key's slot, which is new if the key is. */
export function claimSlot(index: PositionIndex, key: Key): number {
  if (index.size === capacityOf(index)) grow(index);
  const bucket = bucketOf(index, key.high, key.low);
  if (index.buckets[bucket] === 0) {
    index.keys[2 * index.size] = key.high;
    index.keys[2 * index.size + 1] = key.low;
    index.buckets[bucket] = ++index.size;
  }
  return index.buckets[bucket] - 1;
}

export function clearIndex(index: PositionIndex): void {
  index.size = 0;
  index.buckets.fill(0);
}

function grow(index: PositionIndex): void {
  index.keys = resized(index.keys, index.keys.length * 2);
  index.buckets = new Int32Array(index.keys.length);
  for (let slot = 0; slot < index.size; slot++) {
    index.buckets[bucketOf(index, index.keys[2 * slot], index.keys[2 * slot + 1])] = slot + 1;
  }
}
