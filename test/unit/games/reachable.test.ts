import { expect, test } from 'vitest';
import { TIC_TAC_TOE } from '../../../src/games/board.ts';
import { whyUnreachable } from '../../../src/games/reachable.ts';
import { marksOf, SOLVED } from '../../support/naive.ts';

test('of all 19,683 boards, accepts exactly those that a game reaches', () => {
  const boards = Array.from({ length: 3 ** 9 }, (_, n) =>
    n
      .toString(3)
      .padStart(9, '0')
      .replace(/./g, (digit) => '.XO'[digit]),
  );
  const accepted = boards.filter((board) => whyUnreachable(marksOf(board), TIC_TAC_TOE) === null);
  expect(accepted.toSorted()).toEqual([...SOLVED.keys()].toSorted());
});

test.each([
  ['XX.......', /2 X and 0 O/],
  ['O........', /X moves first/],
  ['XXXOOO...', /Both/],
  ['XXXOO.O..', /O has moved after X had won/],
])('says why %s cannot be', (board, reason) => {
  expect(whyUnreachable(marksOf(board), TIC_TAC_TOE)).toMatch(reason);
});

test('refuses two lines that no one move completes', () => {
  expect(whyUnreachable(marksOf('XXX.OO.OXXX.OO..'), { columns: 4, rows: 4, run: 3 })).toMatch(
    /no single move/,
  );
});
