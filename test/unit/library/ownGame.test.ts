import { expect, test } from 'vitest';
import { solve, TicTacToe } from '../../../src/index.ts';

const counting = {
  player: (n) => (n % 2 === 0 ? 'MAX' : 'MIN'),
  succ: (n) => [n + 1, n + 3],
  terminal: () => false,
  utility: () => 0,
};

test('the exercise’s class is searched as the built-in game is', () => {
  expect(solve({ game: new TicTacToe() })).toMatchObject({ value: 0, visited: 18_297, total: 549_946 });
  const position = [
    [1, 0, 0],
    [0, -1, 0],
    [0, 0, 0],
  ];
  expect(solve({ game: new TicTacToe(), position, table: true }).visited).toBe(
    solve({ position: 'X...O....', table: true }).visited,
  );
});

test('a game that does not end is a limit error, unless there is a depth', () => {
  expect(() => solve({ game: counting, position: 0 })).toThrow(expect.objectContaining({ code: 'limit' }));
  expect(solve({ game: { ...counting, estimate: (n) => n }, position: 0, depth: 3 })).toMatchObject({
    value: 7,
    exact: false,
    move: 1,
  });
});

test('states that hide what they hold are never taken for each other', () => {
  const game = {
    player: () => 'MAX',
    succ: () => [new Set([1]), new Set([5])],
    terminal: (set) => set.size > 0,
    utility: (set) => [...set][0],
  };
  expect(solve({ game, position: new Set() }).value).toBe(5);
});

test.each([
  [{ succ: undefined }, /lacks succ/],
  [{ player: () => 'X' }, /player returned X/],
  [{ succ: () => [] }, /returned nothing/],
  [{ terminal: () => true, utility: () => undefined }, /utility returned undefined/],
])('a faulty game is told what is wrong: %#', (fault, message) => {
  expect(() => solve({ game: { ...counting, ...fault }, position: 0, depth: 2 })).toThrow(message);
});
