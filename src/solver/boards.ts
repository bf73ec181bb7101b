// Board games from their settings. The play view needs no more than this, so the tree reader stays out of it.
import { readBoard } from '../formats/notation/readBoard.ts';
import { readColumns } from '../formats/notation/readColumns.ts';
import type { BoardGame } from '../games/board.ts';
import { playAll, requireReachable } from '../games/reachable.ts';
import type { Move } from '../search/game.ts';
import { newBoard } from './newBoard.ts';
import type { GameSettings } from './settings.ts';

export function createBoard(settings: GameSettings): BoardGame {
  const { position } = settings;
  const empty = newBoard(settings);
  if (position === null || position.trim() === '') return empty;
  if (empty.hasGravity)
    return playAll(empty, readColumns(position), (column) => `goes into column ${column + 1}, which is full`);
  const { cells } = readBoard(position, empty.size);
  requireReachable(cells, empty.size);
  return newBoard(settings, cells);
}

export const boardAfter = (settings: GameSettings, moves: readonly Move[]): BoardGame =>
  playAll(createBoard(settings), moves);
