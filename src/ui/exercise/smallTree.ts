// The example trees, which a student may retype.
import { useMemo } from 'react';
import { showCount } from '../../figure/numbers.ts';
import { readTree } from '../../formats/notation/readTree.ts';
import { isLeaf, type Tree } from '../../games/tree.ts';
import { attempt, InputError } from '../../search/errors.ts';
import { FRESH_WORK, keepWork, useWork, type TreeSlot } from './work.ts';

/** They are drawn whole, two abreast, and searched without a worker. */
const MOST_NODES = 63;

const sizeOf = (tree: Tree): number =>
  isLeaf(tree) ? 1 : tree.children.reduce((size, child) => size + sizeOf(child), 1);

export function readSmallTree(text: string): Tree {
  const { tree } = readTree(text);
  const size = sizeOf(tree);
  if (size <= MOST_NODES) return tree;
  throw new InputError(
    'limit',
    `This tree has ${showCount(size)} nodes, and there is room for ${MOST_NODES} here. Make it smaller, or paste it under Trees.`,
  );
}

/** The last tree that could be read in this slot. */
export function useSmallTree(slot: TreeSlot): Tree {
  const good = useWork((work) => work[slot].good);
  return useMemo(
    () => attempt(() => readSmallTree(good)).value ?? readSmallTree(FRESH_WORK[slot].good),
    [good, slot],
  );
}

export function typeTree(slot: TreeSlot, text: string): void {
  const { error } = attempt(() => readSmallTree(text));
  keepWork({ [slot]: error ? { ...useWork.getState()[slot], text } : { text, good: text, minMoves: [] } });
}
