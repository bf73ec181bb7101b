import { readBoard } from '../formats/notation/readBoard.ts';
import { readColumns } from '../formats/notation/readColumns.ts';
import { readTree } from '../formats/notation/readTree.ts';
import { TIC_TAC_TOE, type BoardSize, type Mark } from '../games/boardSize.ts';
import { MAX_SIDE, MnkGame } from '../games/mnk.ts';
import { connectFourAfter, requireReachable } from '../games/reachable.ts';
import { TicTacToeGame } from '../games/ticTacToe.ts';
import { TreeGame } from '../games/treeGame.ts';
import { InputError } from '../search/errors.ts';
import type { Game, Move } from '../search/game.ts';
import { refuse, type GameSettings, type Settings } from './settings.ts';

export const TEXTBOOK_TREE = '[[3, 12, 8],\n [2, 4, 6],\n [14, 5, 2]]';

export function readSize(text: string): BoardSize {
  const parts = /^\s*(\d+)\s*[x×,]\s*(\d+)\s*[x×,]\s*(\d+)\s*$/i.exec(text);
  const [columns, rows, run] = parts?.slice(1).map(Number) ?? [];
  if (!columns || !rows) refuse('size', text, 'columns x rows x run, as in 4x4x3');
  const longest = Math.max(columns, rows);
  if (longest > MAX_SIDE) {
    throw new InputError(
      'limit',
      `A board of ${columns} by ${rows} is too large. Use at most ${MAX_SIDE} by ${MAX_SIDE}.`,
    );
  }
  if (run < 2 || run > longest) refuse('size', text, 'a run of at least 2 that fits on the board');
  return { columns, rows, run };
}

function readCells(position: string | null, size: BoardSize): Mark[] {
  if (position === null || position.trim() === '') return [];
  const { cells } = readBoard(position, size);
  requireReachable(cells, size);
  return cells;
}

type TreeSource = Pick<GameSettings, 'position' | 'branching'>;

let lastRead: (TreeSource & { readonly read: ReturnType<typeof readTree> }) | undefined;

/** Remembers its last answer: one text is searched in many ways, and a long one is slow to read. */
export function treeOf({ position, branching }: TreeSource): ReturnType<typeof readTree> {
  if (lastRead?.position !== position || lastRead.branching !== branching) {
    lastRead = {
      position,
      branching,
      read: readTree(position ?? TEXTBOOK_TREE, { branching: branching ?? undefined }),
    };
  }
  return lastRead.read;
}

/** The game that the settings describe, at their position. */
export function createGame({ game, position, root, branching, size }: GameSettings): Game {
  switch (game) {
    case 'tictactoe':
      return new TicTacToeGame(readCells(position, TIC_TAC_TOE));
    case 'mnk':
      return new MnkGame(readSize(size), readCells(position, readSize(size)));
    case 'connect4':
      return connectFourAfter(readColumns(position ?? ''));
    case 'tree':
      return new TreeGame(treeOf({ position, branching }).tree, root);
  }
}

/** A search to be made: the settings, and the moves played since their position. */
export interface Problem {
  readonly settings: Settings;
  readonly moves: readonly Move[];
}

export function gameAfter(settings: GameSettings, moves: readonly Move[]): Game {
  const game = createGame(settings);
  for (const [played, move] of moves.entries()) {
    if (game.isOver() || !game.moves().includes(move)) {
      throw new InputError(
        'unreachable',
        `Move ${played + 1} of the game cannot be played there. Remove it and those after it.`,
      );
    }
    game.play(move);
  }
  return game;
}
