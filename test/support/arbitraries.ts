import fc from 'fast-check';
import { fromNestedList } from '../../src/games/tree.ts';
import { TreeGame } from '../../src/games/treeGame.ts';
import { ORDERING_NAMES } from '../../src/search/orderings/registry.ts';
import { DEFAULT_SEARCH } from '../../src/search/settings.ts';
import { SOLVED } from './naive.ts';

export const SEEDED = { seed: 20_240_817, numRuns: 300 };

/** Few different values, so that ties are common. */
const leaf = fc.oneof(
  { weight: 20, arbitrary: fc.integer({ min: -4, max: 4 }) },
  { weight: 1, arbitrary: fc.constantFrom(Infinity, -Infinity, 0.5) },
);

export function nestedLists(depth, width = 3) {
  const child =
    depth === 1
      ? leaf
      : fc.oneof({ weight: 1, arbitrary: leaf }, { weight: 4, arbitrary: nestedLists(depth - 1, width) });
  return fc.array(child, { minLength: 1, maxLength: width });
}

export const sides = fc.constantFrom('MAX', 'MIN');

export const conventions = fc.record({
  cutoff: fc.constantFrom('inclusive', 'strict'),
  bounds: fc.constantFrom('soft', 'hard'),
  window: fc.constantFrom('infinite', 'payoff'),
});

export const searchSettings = fc
  .tuple(
    conventions,
    fc.record({
      algorithm: fc.constantFrom('alphabeta', 'alphabeta', 'alphabeta', 'minimax'),
      ordering: fc.constantFrom(...ORDERING_NAMES),
      seed: fc.integer(),
      table: fc.boolean(),
      symmetry: fc.boolean(),
    }),
  )
  .map(([rules, rest]) => ({ ...DEFAULT_SEARCH, ...rules, ...rest }));

export const boardsWithAtMost = (empty) =>
  fc.constantFrom(...[...SOLVED.keys()].filter((board) => board.split('.').length - 1 <= empty));

export const treeGame = (list, root = 'MAX') => new TreeGame(fromNestedList(list), root);
