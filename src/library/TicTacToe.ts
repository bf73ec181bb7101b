import { InputError } from '../base/errors.ts';
import { TIC_TAC_TOE, type Mark } from '../games/board.ts';
import { requireReachable } from '../games/reachable.ts';
import { TicTacToeGame } from '../games/ticTacToe.ts';
import { analyse, type Results } from '../search/analyse.ts';
import { peek, winnerAt, type Move, type Side } from '../search/game.ts';
import { DEFAULT_SEARCH } from '../search/settings.ts';

/** Three rows of three: 0 is empty, 1 is X and -1 is O. */
export type State = readonly (readonly number[])[];

/** The exercise's class, over the rules that the engine uses. X is MAX and moves first. No method changes `s`. */
export class TicTacToe {
  /** Whose turn it is. */
  player(s: State): Side {
    return gameAt(s).turn();
  }

  /** All successor states, row by row; none once the game is over. */
  succ(s: State): number[][][] {
    const game = gameAt(s);
    return game.isOver() ? [] : game.moves().map((move) => stateAfter(game, move));
  }

  winner(s: State): Side | false {
    const utility = this.utility(s);
    return utility === 0 ? false : winnerAt(utility);
  }

  terminal(s: State): boolean {
    return gameAt(s).isOver();
  }

  /** 1 if MAX has won, -1 if MIN has, else 0. */
  utility(s: State): number {
    return gameAt(s).payoff();
  }

  /** The largest minimax value among the successors. */
  max_val(s: State): number {
    return this.terminal(s) ? this.utility(s) : Math.max(...this.succ(s).map((next) => searched(next).value));
  }

  /** The smallest minimax value among the successors. */
  min_val(s: State): number {
    return this.terminal(s) ? this.utility(s) : Math.min(...this.succ(s).map((next) => searched(next).value));
  }

  /** The winner if there is one, `false` for a finished draw, and otherwise the best next state. */
  minmax(s: State): Side | false | number[][] {
    const { move } = searched(s);
    return move === null ? this.winner(s) : stateAfter(gameAt(s), move);
  }
}

const searched = (s: State): Results => analyse(gameAt(s), DEFAULT_SEARCH);

export const toMatrix = (cells: readonly Mark[]): number[][] =>
  [0, 3, 6].map((row) => cells.slice(row, row + 3));

const stateAfter = (game: TicTacToeGame, move: Move): number[][] =>
  peek(game, [move], () => toMatrix(game.cells()));

const isTriple = (list: unknown): list is unknown[] => Array.isArray(list) && list.length === 3;
const isMark = (cell: unknown): cell is Mark => cell === 0 || cell === 1 || cell === -1;

function gameAt(s: unknown): TicTacToeGame {
  const cells = Array.from({ length: 9 }, (_, cell) => {
    const at = { line: Math.floor(cell / 3) + 1, column: (cell % 3) + 1 };
    const row = isTriple(s) ? s[at.line - 1] : null;
    const mark = isTriple(row) ? row[at.column - 1] : null;
    if (isMark(mark)) return mark;
    throw new InputError('syntax', 'A state must be three rows of three cells, each 0, 1 or -1.', { at });
  });
  requireReachable(cells, TIC_TAC_TOE);
  return new TicTacToeGame(cells);
}
