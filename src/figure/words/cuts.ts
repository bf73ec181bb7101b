// The cut-offs of a typed tree as a list, the way an exam asks for them.
import { showCount, showValue } from '../../base/numbers.ts';
import { TreeGame } from '../../games/treeGame.ts';
import { peek } from '../../search/game.ts';
import { Kind, kindOf, turnAt } from '../../search/trace.ts';
import { givenValue } from '../replay/label.ts';
import { endHitBy } from '../replay/landmarks.ts';
import type { SearchNode, SearchTree } from '../replay/searchTree.ts';
import { letterOf } from '../replay/values.ts';

/** A cut is named after the bound that it ran into. Some books name it the other way round. */
export const cutName = (node: SearchNode): string => `${letterOf(node, endHitBy(node))}-cut`;

/** The first nodes of a round that pass a test, in the order finished. */
function firstFinished(tree: SearchTree, most: number, isWanted: (node: number) => boolean): SearchNode[] {
  const { trace, round } = tree;
  const found: number[] = [];
  for (let node = round.root; node < trace.end[round.root]; node++) if (isWanted(node)) found.push(node);
  return found
    .sort((a, b) => trace.end[a] - trace.end[b] || b - a)
    .slice(0, most)
    .map((index) => tree.nodeOf(index));
}

export const firstCuts = (tree: SearchTree, most: number): SearchNode[] =>
  firstFinished(tree, most, (node) => kindOf(tree.trace, node) === Kind.Cut);

/** Those that added up outcomes. */
export const firstChanceNodes = (tree: SearchTree, most: number): SearchNode[] =>
  firstFinished(
    tree,
    most,
    (node) => turnAt(tree.trace, node) === 'CHANCE' && tree.trace.end[node] > node + 1,
  );

/** Its name, or else where it was written: "leaf 5", or "move 2.1" for the first move after the second. */
export function placeName(node: SearchNode): string {
  const { game } = node.tree;
  if (node.name !== undefined) return node.name;
  if (!node.parent) return 'the root';
  if (node.isOver && game instanceof TreeGame)
    return `leaf ${showCount(peek(game, node.path, () => game.leafNumber()) + 1)}`;
  return `move ${node.path.map((move) => move + 1).join('.')}`;
}

/** The first leaves that a cut pruned, from left to right as written. */
function prunedLeaves(cut: SearchNode, most: number): SearchNode[] {
  const leaves: SearchNode[] = [];
  const lastFirst = (nodes: readonly SearchNode[]): SearchNode[] => nodes.toSorted((a, b) => b.move - a.move);
  let waiting = lastFirst(cut.children.filter((child) => child.skip === 'pruned'));
  while (waiting.length > 0 && leaves.length < most) {
    const node = waiting.pop()!;
    if (node.isLeaf) leaves.push(node);
    else waiting = waiting.concat(lastFirst(node.children));
  }
  return leaves;
}

const MOST_LEAVES_LISTED = 16;

/** "leaf 5 (4), leaf 6 (6)" */
export function listPrunedLeaves(cut: SearchNode, hideUnread: boolean): string {
  const leaves = prunedLeaves(cut, MOST_LEAVES_LISTED + 1);
  const names = leaves.slice(0, MOST_LEAVES_LISTED).map((leaf) => {
    const value = givenValue(leaf, hideUnread);
    return value === null ? placeName(leaf) : `${placeName(leaf)} (${showValue(value)})`;
  });
  return names.join(', ') + (leaves.length > MOST_LEAVES_LISTED ? ' and more' : '');
}
