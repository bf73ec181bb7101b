import { expect, test } from 'vitest';
import { solve } from '../../../src/index.ts';
import { comparisonTable, contendersFor, effectiveBranching } from '../../../src/lessons/comparison.ts';
import { ORDERINGS } from '../../../src/search/settings.ts';

test('the effective branching factor of a uniform tree is its branching', () => {
  expect(effectiveBranching({ visited: 1 + 3 + 9 + 27, depth: 3 })).toBeCloseTo(3, 5);
  expect(effectiveBranching({ visited: 1, depth: 0 })).toBeNull();
});

test('the table has every ordering, with its figures', () => {
  const [heading, ...rows] = comparisonTable(
    contendersFor(false).map((row) => ({ ...row, results: solve({ game: 'tree', ...row.variant }) })),
  );
  expect(rows.map(([id]) => id)).toEqual(expect.arrayContaining([...ORDERINGS]));
  expect(Object.fromEntries(heading.map((name, i) => [name, rows[0][i]]))).toMatchObject({
    ordering: 'natural',
    value: 3,
    visited: 11,
    share_pruned: 0.153846,
    share_first_move_cutoffs: 1,
    ply_2: 7,
  });
});
