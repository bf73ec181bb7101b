import type { BoardGame } from '../games/board.ts';
import type { BoardSize, Mark } from '../games/boardSize.ts';
import { ConnectFourGame } from '../games/connectFour.ts';
import { MAX_SIDE, MnkGame } from '../games/mnk.ts';
import { TicTacToeGame } from '../games/ticTacToe.ts';
import { InputError } from '../search/errors.ts';
import { refuse, type GameSettings } from './settings.ts';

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

/** The settings' board game at its start, or with these marks where moves may come in any order. */
export function newBoard({ game, size }: GameSettings, cells: readonly Mark[] = []): BoardGame {
  switch (game) {
    case 'tictactoe':
      return new TicTacToeGame(cells);
    case 'mnk':
      return new MnkGame(readSize(size), cells);
    case 'connect4':
      return new ConnectFourGame();
    case 'tree':
      throw new Error('A typed tree has no board.');
  }
}
