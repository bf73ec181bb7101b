import type { SearchNode } from '../../figure/replay/searchTree.ts';
import type { Move } from '../../search/game.ts';
import { reordered } from '../../search/orderings/byHand.ts';
import { navigate, useLink } from '../../state/link/store.ts';

/** Asks for `moved`'s parent to try its moves in this order. */
export type Reorder = (moved: SearchNode, moves: Move[]) => void;

/** The moves of `node` and its siblings, with its own at `place`. */
export const movedTo = (node: SearchNode, place: number): Move[] =>
  node
    .parent!.children.map((child) => child.move)
    .toSpliced(node.place, 1)
    .toSpliced(place, 0, node.move);

/** Keeps the new order in the link, with the moved node still selected. */
export function reorderInLink(moved: SearchNode, moves: Move[]): void {
  const order = reordered(useLink.getState().order, moved.parent!.path, moves);
  navigate({ order, step: null, node: moved.path });
}
