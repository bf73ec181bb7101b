import { expect, test } from 'vitest';
import { InputError } from '../../../src/base/errors.ts';
import { TicTacToe } from '../../../src/library/TicTacToe.ts';
import { after, marksOf, movesOn, SOLVED, toMove, winnerOf } from '../../support/naive.ts';

const game = new TicTacToe();
const matrix = (board) =>
  Object.freeze([0, 3, 6].map((row) => Object.freeze(marksOf(board).slice(row, row + 3))));
const SIDE = { X: 'MAX', O: 'MIN' };

test('the eight methods are right on every position, and leave it unchanged', () => {
  for (const [board, { value, best }] of SOLVED) {
    const s = matrix(board);
    const over = movesOn(board).length === 0;
    const winner = SIDE[winnerOf(board)] ?? false;
    expect([game.player(s), game.winner(s), game.terminal(s), game.utility(s)]).toEqual([
      SIDE[toMove(board)],
      winner,
      over,
      over ? value : 0,
    ]);
    expect(game.succ(s)).toEqual(movesOn(board).map((cell) => matrix(after(board, cell))));
    expect(toMove(board) === 'X' ? game.max_val(s) : game.min_val(s)).toBe(value);
    expect(over ? [winner] : best.map((cell) => matrix(after(board, cell)))).toContainEqual(game.minmax(s));
  }
});

test.each([
  [null],
  [[[0, 0, 0]]],
  [
    [
      [0, 0, 0],
      [0, 2, 0],
      [0, 0, 0],
    ],
  ],
  [matrix('XX.......')],
])('refuses %j', (s) => {
  expect(() => game.player(s)).toThrow(InputError);
});
