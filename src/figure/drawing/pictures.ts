// Which games draw their positions in the nodes, and how. Any other game gets triangles.
import { isBoardGame, type BoardGame } from '../../games/board.ts';
import { NimGame } from '../../games/nim.ts';
import type { Game } from '../../search/game.ts';
import type { SearchNode } from '../replay/searchTree.ts';
import { boardShapes } from './boardShapes.ts';
import { heapsPicture } from './heaps.ts';
import type { Colour, Paint, Shape } from './shapes.ts';

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** A node's position, around the origin. `tint` is the colour of its state, if that has one. */
  shapesOf(
    node: SearchNode,
    look: { readonly frame: Paint; readonly marks: Colour; readonly tint?: Colour },
  ): Shape[];
}

function boardPicture({ size }: BoardGame): Picture {
  // The longer side grows with the cells, as far as a row has room.
  const cells = Math.max(size.columns, size.rows);
  const cell = (cells <= 3 ? 44 : cells <= 5 ? 56 : 68) / cells;
  return {
    width: cell * size.columns,
    height: cell * size.rows,
    shapesOf: ({ board, isOver }, { frame, marks, tint }) =>
      boardShapes(board!.cells, size, {
        cell,
        frame,
        marks,
        lastCell: board!.lastCell,
        lastFill: tint ?? 'faint',
        body: tint,
        mayBeWon: isOver,
      }),
  };
}

export function pictureOf(game: Game): Picture | null {
  if (isBoardGame(game)) return boardPicture(game);
  if (game instanceof NimGame) return heapsPicture(game);
  return null;
}

export const isPictured = ({ tree }: SearchNode): boolean => pictureOf(tree.game) !== null;
