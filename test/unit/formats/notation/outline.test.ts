import { expect, test } from 'vitest';
import { readTree } from '../../../../src/formats/notation/readTree.ts';
import { toNestedList } from '../../../../src/games/tree.ts';

test.each([
  [
    'A\n  B\n    3\n    5\n  C\n    2\n    9',
    [
      [3, 5],
      [2, 9],
    ],
  ],
  ['\uFEFF# homework\r\nA\r\n\tB\r\n\t\t−3\r\n\r\n\t\tinf\r\n\t7\r\n', [[-3, Infinity], 7]],
  ['A\n  B\n    3\n    5', [[3, 5]]],
])('reads %j', (text, list) => {
  expect(toNestedList(readTree(text).tree)).toEqual(list);
});

test.each([
  ['A\n  B\n  C\n    2', /Line 2, column 3: “B” has nothing below it/],
  ['A\n  B\n    3\n   5', /Line 4, column 4: This line is not lined up/],
  [Array.from({ length: 600 }, (_, i) => `${' '.repeat(i)}n`).join('\n'), /500 levels/],
])('refuses outline %#', (text, message) => {
  expect(() => readTree(text)).toThrow(message);
});

test('one name above a column of numbers is still a title', () => {
  expect(readTree('Leaves\n  3\n  5\n  4').tree).toEqual(readTree('3\n5\n4').tree);
});
