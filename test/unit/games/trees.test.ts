import { expect, test } from 'vitest';
import { readTree } from '../../../src/formats/notation/readTree.ts';
import {
  addChild,
  editedAt,
  removeChild,
  rename,
  reorderChildren,
  setValue,
  swapSides,
} from '../../../src/games/editTree.ts';
import { fromNestedList, toNestedList } from '../../../src/games/tree.ts';
import { bestCaseLeaves, randomTree, uniformShapeOf } from '../../../src/games/uniformTree.ts';
import { solve } from '../../../src/index.ts';
import { EXAMPLES } from '../../../src/lessons/examples.ts';

const tree = fromNestedList([[1, 2], [3]]);

test.each([
  [[0, 1], setValue(9), [[1, 9], [3]]],
  [[0], addChild, [[1, 2, 0], [3]]],
  [[1, 0], addChild, [[1, 2], [[3]]]],
  [[0], removeChild(0), [[2], [3]]],
  [[1], removeChild(0), [[1, 2], 3]],
  [[], reorderChildren([1, 0]), [[3], [1, 2]]],
])('an edit at %j', (path, edit, expected) => {
  expect(toNestedList(editedAt(tree, path, edit))).toEqual(expected);
});

test('an edit changes a shared child only where it was made, and keeps its name', () => {
  const shared = readTree('a: b b\nb = 4').tree;
  expect(editedAt(shared, [1], setValue(5)).children).toEqual([
    { name: 'b', value: 4 },
    { name: 'b', value: 5 },
  ]);
  expect(editedAt(shared, [0], rename('')).children[0]).toEqual({ value: 4 });
});

test('a formula’s sides can be swapped', () => {
  expect(swapSides(readTree('max(min(1, 2), 3)').tree)).toEqual(readTree('min(max(1, 2), 3)').tree);
});

test('the floor of a uniform tree reads Knuth and Moore’s number of leaves', () => {
  for (const shape of [
    { branching: 2, depth: 5 },
    { branching: 3, depth: 4 },
    { branching: 5, depth: 3 },
  ]) {
    const random = randomTree(shape, 3);
    expect(uniformShapeOf(random)).toEqual(shape);
    expect(
      solve({ game: 'tree', position: JSON.stringify(toNestedList(random)), ordering: 'best' }).leaves,
    ).toBe(bestCaseLeaves(shape));
  }
  expect([uniformShapeOf(tree), uniformShapeOf(readTree('max(max(1, 2), max(3, 4))').tree)]).toEqual([
    null,
    null,
  ]);
  expect(() => randomTree({ branching: 10, depth: 6 }, 1)).toThrow(/200,000/);
});

test.each([
  ['A first cut-off', {}, { evaluated: [0, 1, 2] }],
  ['A deep cut-off', {}, { evaluated: [0, 1, 2, 4, 5, 6] }],
  ['A tie', {}, { cutoffs: 1 }],
  ['A tie', { cutoff: 'strict' }, { cutoffs: 0 }],
  ['Best order', {}, { value: 7, leaves: 5 }],
  ['Worst order', {}, { value: 7, pruned: 0 }],
  ['Named nodes', { table: true }, { tableHits: 1 }],
])('the example "%s" teaches what it says under %j', (name, settings, results) => {
  expect(solve({ game: 'tree', position: EXAMPLES[name], ...settings })).toMatchObject(results);
});
