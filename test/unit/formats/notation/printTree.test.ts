import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { printNumber, printTree } from '../../../../src/formats/notation/printTree.ts';
import { readTree } from '../../../../src/formats/notation/readTree.ts';
import { MAX_TREE_LEVELS, type Tree } from '../../../../src/games/tree.ts';

const value = fc.oneof(
  fc.integer({ min: -20, max: 1200 }),
  fc.double({ noNaN: true }).map((number) => number + 0),
);
const awkwardName = fc.constantFrom(
  ...'A a B root tree Title max MIN inf NaN None children array sep 4 4,5 -> __proto__ #N/A'.split(' '),
  ...'| |two words|"|\'|\\|\n|\u2028|```|[1, 2]|“A”|\uD800'.split('|'),
);
const anyName = fc.oneof(
  awkwardName,
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.string({ maxLength: 6 }),
);

function trees(required: 'name'[]): fc.Arbitrary<Tree> {
  return fc.letrec<{ tree: Tree }>((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.record({ name: anyName, value }, { requiredKeys: ['value'], noNullPrototype: true }),
      fc.record(
        {
          name: anyName,
          side: fc.constantFrom('MAX' as const, 'MIN' as const),
          children: fc.array(tie('tree'), { minLength: 1, maxLength: 3 }),
        },
        { requiredKeys: ['children', ...required], noNullPrototype: true },
      ),
    ),
  })).tree;
}

describe('printTree', () => {
  it.each([
    '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]',
    'max(min(3, inf), -2.5)',
    'A: B C\nB: 3 d\nC: [2]\nd = 4',
    'A: max(B, 2)\nB: min(3, 4)',
    '[B: [3, B: 12], [2, "two words": 4]]',
    '[\n  [[100, 200, 300], [400, 500, 600]],\n  [[100, 200, 300], [400, 500, 600]]\n]',
  ])('prints %j as it was written', (text) => {
    expect(printTree(readTree(text).tree)).toBe(text);
  });

  it.each([
    ['partly named', trees([])],
    ['fully named', trees(['name'])],
  ])('prints any %s tree so that it reads back the same', (_, arbitrary) => {
    fc.assert(
      fc.property(arbitrary, (tree) => {
        expect(readTree(printTree(tree)).tree).toStrictEqual(tree);
      }),
      { seed: 1, numRuns: 1500 },
    );
  });

  it('prints the deepest tree allowed', () => {
    let tree: Tree = { value: 1 };
    for (let level = 0; level < MAX_TREE_LEVELS; level++) {
      tree = level % 2 ? { side: 'MIN', children: [tree] } : { children: [tree] };
    }
    expect(JSON.stringify(readTree(printTree(tree)).tree)).toBe(JSON.stringify(tree));
  });

  it('drops the spaces where they would take the text past the size limit', () => {
    const tree = { children: Array.from({ length: 199_999 }, () => ({ value: 123_456_789 })) };
    expect(printTree(tree).slice(0, 21)).toBe('[123456789,123456789,');
  });
});

it('prints numbers as they are typed', () => {
  expect([4, -2.5, -0, Infinity, -Infinity].map(printNumber)).toEqual(['4', '-2.5', '0', 'inf', '-inf']);
});
