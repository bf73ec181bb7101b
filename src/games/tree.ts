import type { Turn } from '../search/game.ts';

/**
 * A typed tree. One object may be the child of several parents.
 * The root's side is a setting, and sides alternate from there, except where `side` says otherwise.
 */
export type Tree = Leaf | Branch;

export interface Leaf {
  readonly name?: string;
  readonly value: number;
  /** The leaf x, whose value is a setting. */
  readonly isUnknown?: true;
}

export interface Branch {
  readonly name?: string;
  readonly side?: Turn;
  /** Its value at the depth limit. */
  readonly estimate?: number;
  /** At a chance node, each child's probability. Left out, they are all as likely. */
  readonly chances?: readonly number[];
  /** Never empty. */
  readonly children: readonly Tree[];
}

export type NestedList = number | NestedList[];

/** A shared child counts each time that it is reached. */
export const MAX_TREE_NODES = 200_000;
export const MAX_TREE_LEVELS = 500;

export const isLeaf = (tree: Tree): tree is Leaf => 'value' in tree;

export const UNKNOWN: Leaf = { value: 0, isUnknown: true };

export const fromNestedList = (list: NestedList): Tree =>
  typeof list === 'number' ? { value: list } : { children: list.map(fromNestedList) };

export const toNestedList = (tree: Tree): NestedList =>
  isLeaf(tree) ? tree.value : tree.children.map(toNestedList);

export const mirrored = (tree: Tree): Tree =>
  isLeaf(tree)
    ? tree
    : { ...tree, chances: tree.chances?.toReversed(), children: tree.children.map(mirrored).toReversed() };
