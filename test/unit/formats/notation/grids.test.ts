import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ConnectFourGame } from '../../../../src/games/connectFour.ts';
import { solve } from '../../../../src/index.ts';
import { createGame } from '../../../../src/library/games.ts';
import { readSettings } from '../../../../src/library/settings.ts';
import { SEEDED } from '../../../support/arbitraries.ts';
import { refusal } from './refusal.ts';

const cellsAt = (position, game = 'connect4') => createGame(readSettings({ game, position })).cells();

const rowsOf = (cells, [o, empty, x]) =>
  [0, 1, 2, 3, 4, 5].map((row) => cells.slice(7 * row, 7 * row + 7).map((mark) => [o, empty, x][mark + 1]));

const STYLES = [
  (cells) =>
    rowsOf(cells, 'O.X')
      .map((row) => row.join(''))
      .join('\n'),
  (cells) =>
    `Game 3\n${rowsOf(cells, '2 1')
      .map((row) => `|${row.join('|')}|`)
      .join('\n')}\n---------------\n 1 2 3 4 5 6 7`,
  (cells) => `board = ${JSON.stringify(rowsOf(cells, [-1, 0, 1]))}`,
  (cells) =>
    rowsOf(cells, ['Y', '', 'R'])
      .map((row) => row.join(';'))
      .join('\r\n'),
  (cells) =>
    `[${rowsOf(cells, ['2.', '0.', '1.'])
      .map((row) => `[${row.join(' ')}]`)
      .join('\n ')}]`,
  (cells) =>
    rowsOf(cells, 'o-x')
      .map((row) => row.join(' '))
      .join('\n'),
];

test('any position of Connect Four is read from a grid in any style', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(6), { maxLength: 42, size: 'max' }),
      fc.constantFrom(...STYLES),
      (picks, style) => {
        const game = new ConnectFourGame();
        for (const pick of picks) if (!game.isOver()) game.play(game.moves()[pick % game.moves().length]);
        expect(cellsAt(style(game.cells()))).toEqual(game.cells());
      },
    ),
    SEEDED,
  );
});

const EMPTY = '.......\n';

test.each([
  [`${EMPTY.repeat(4)}..O....\n...X...`, /floats .* column 3/, []],
  [`...X...\n${EMPTY.repeat(5)}`, /floats/, ['4']],
  [`${EMPTY.repeat(5)}...O...`, /X moves first/, ['4']],
  [`${EMPTY.repeat(4)}X......\nO......`, /No order of moves/, ['11']],
])('%j cannot be reached, and what may have been meant is on offer', (position, cause, offers) => {
  const { code, message, readings } = refusal(() => cellsAt(position));
  expect([code, readings.map((reading) => reading.position)]).toEqual(['unreachable', offers]);
  expect(message).toMatch(cause);
});

test('a board on which O began is offered with the marks swapped', () => {
  expect(refusal(() => cellsAt('O...X...O', 'tictactoe')).readings).toMatchObject([
    { position: 'X...O...X' },
  ]);
});

test.each(['X  \n O \n  X', 'X\n O\n  X\n', 'X   O   X'])('spaces are empty cells in %j', (position) => {
  expect(solve({ position }).visited).toBe(318);
});

test('a skipped line with a number gets a note', () => {
  expect(solve({ game: 'connect4', position: 'red 4\nyellow 3\n5', depth: 1 }).notes.join()).toMatch(/4, 3/);
  expect(solve({ position: 'Exercise 12\nX...O....' }).notes).toEqual(['Skipped the title “Exercise 12”.']);
});
