// Changes to a typed tree. Each makes a new tree, and touches a shared child only where the path meets it.
import type { Move } from '../search/game.ts';
import { isLeaf, type Branch, type Tree } from './tree.ts';

export type Edit = (node: Tree) => Tree;

export const subtreeAt = (tree: Tree, path: readonly Move[]): Tree | undefined =>
  path.reduce<Tree | undefined>(
    (node, move) => (node && !isLeaf(node) ? node.children[move] : undefined),
    tree,
  );

export function editedAt(tree: Tree, [move, ...rest]: readonly Move[], edit: Edit): Tree {
  if (move === undefined) return edit(tree);
  const { children } = tree as Branch;
  return { ...tree, children: children.with(move, editedAt(children[move], rest, edit)) };
}

const named = (tree: Tree, name: string | undefined): Tree => {
  const { name: _old, ...rest } = tree;
  return name ? { ...rest, name } : rest;
};

export const rename =
  (name: string): Edit =>
  (node) =>
    named(node, name);

export const setValue =
  (value: number): Edit =>
  (node) =>
    named({ value }, node.name);

/** A leaf hands its value to its first child, so that the tree's value stays the same. */
export const addChild: Edit = (node) =>
  isLeaf(node)
    ? named({ children: [{ value: node.value }] }, node.name)
    : { ...node, children: [...node.children, { value: 0 }] };

/** A node that loses its last child becomes a leaf. */
export const removeChild =
  (move: Move): Edit =>
  (node) => {
    const { children } = node as Branch;
    if (children.length > 1) return { ...node, children: children.toSpliced(move, 1) };
    return named({ value: isLeaf(children[0]) ? children[0].value : 0 }, node.name);
  };

export const reorderChildren =
  (moves: readonly Move[]): Edit =>
  (node) => ({ ...node, children: moves.map((move) => (node as Branch).children[move]) });

export const hasFixedSides = (tree: Tree): boolean =>
  !isLeaf(tree) && (tree.side !== undefined || tree.children.some(hasFixedSides));

/** For a formula, which names each node's side itself. */
export function swapSides(tree: Tree): Tree {
  if (isLeaf(tree)) return tree;
  const swapped = { ...tree, children: tree.children.map(swapSides) };
  return tree.side ? { ...swapped, side: tree.side === 'MAX' ? 'MIN' : 'MAX' } : swapped;
}
