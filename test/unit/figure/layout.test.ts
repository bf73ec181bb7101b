import fc from 'fast-check';
import { expect, test } from 'vitest';
import { showShare } from '../../../src/base/numbers.ts';
import { layOutPath, layOutWhole } from '../../../src/figure/drawing/layout.ts';
import { TreeGame } from '../../../src/games/treeGame.ts';
import { replayOf } from '../../../src/library/record.ts';
import { DEFAULT_SEARCH } from '../../../src/search/settings.ts';
import { nestedLists, SEEDED, treeGame } from '../../support/arbitraries.ts';

const rootOf = (list) => replayOf(treeGame(list), DEFAULT_SEARCH).replay.trees[0].root;

function expectNoOverlap({ nodes, width }) {
  for (const [i, { x, y, extent }] of nodes.entries()) {
    const neighbour = nodes.slice(0, i).findLast((other) => other.y === y);
    expect(x - extent.width / 2).toBeGreaterThanOrEqual(
      neighbour ? neighbour.x + neighbour.extent.width / 2 - 1e-6 : 0,
    );
    expect(x + extent.width / 2).toBeLessThanOrEqual(width);
  }
}

test('a whole tree has every node once, left to right, and none overlap', () => {
  fc.assert(
    fc.property(nestedLists(4), (list) => {
      const layout = layOutWhole(rootOf(list));
      expect(layout.nodes).toHaveLength(rootOf(list).size);
      expectNoOverlap(layout);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test('a row too long to show keeps the target in view and accounts for the rest', () => {
  const root = rootOf(Array.from({ length: 60 }, (_, i) => i));
  for (const width of [360, 1000]) {
    for (const target of root.children) {
      const layout = layOutPath(target, width);
      expect(layout.nodes.map(({ node }) => node)).toContain(target);
      expect(layout.nodes.length - 1 + layout.overflows.flatMap(({ hidden }) => hidden).length).toBe(60);
      expectNoOverlap(layout);
    }
  }
});

test('a share is never rounded to all or nothing', () => {
  expect([
    showShare(0, 9),
    showShare(1, 1e6),
    showShare(1, 3),
    showShare(1e6 - 1, 1e6),
    showShare(9, 9),
  ]).toEqual(['0%', '< 0.1%', '33.3%', '> 99.9%', '100%']);
});

test('spacing does not give away what is pruned', () => {
  const { nodes } = layOutWhole(
    rootOf([
      [[500], [600]],
      [[100], [900]],
    ]),
  );
  expect(new Set(nodes.filter(({ node }) => !node.isLeaf).map(({ extent }) => extent.width)).size).toBe(1);
});

test('long names widen a path rather than overprint', () => {
  const children = ['Sicilian defence, Najdorf', 'Queen’s gambit declined', 'Something else entirely'].map(
    (name) => ({ name, children: [{ value: 1 }] }),
  );
  const { root } = replayOf(new TreeGame({ children }), DEFAULT_SEARCH).replay.trees[0];
  expectNoOverlap(layOutPath(root, 360));
});
