import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildBands, spanOf } from '../../../src/figure/bands.ts';
import { differenceOf } from '../../../src/figure/difference.ts';
import { causeOfCut, explainNode, explainStep } from '../../../src/figure/explain.ts';
import { labelAt, showLabel } from '../../../src/figure/label.ts';
import { lineAt, pseudocode } from '../../../src/figure/pseudocode.ts';
import { coveredUpTo } from '../../../src/figure/runs.ts';
import { FINISHED } from '../../../src/figure/searchTree.ts';
import { verdictOf } from '../../../src/figure/verdict.ts';
import { readTree } from '../../../src/formats/notation/readTree.ts';
import { TicTacToeGame } from '../../../src/games/ticTacToe.ts';
import { TreeGame } from '../../../src/games/treeGame.ts';
import { DEFAULT_SEARCH } from '../../../src/search/settings.ts';
import { Kind } from '../../../src/search/trace.ts';
import { replayOf } from '../../../src/solver/record.ts';
import {
  boardsWithAtMost,
  conventions,
  nestedLists,
  searchSettings,
  SEEDED,
  sides,
  treeGame,
} from '../../support/arbitraries.ts';
import { after, marksOf, minimaxOf, SOLVED } from '../../support/naive.ts';

const TEXTBOOK = [
  [3, 12, 8],
  [2, 4, 6],
  [14, 5, 2],
];

const record = (game, settings = {}) => replayOf(game, { ...DEFAULT_SEARCH, ...settings });
const allNodes = (node) => [node, ...node.children.flatMap(allNodes)];
const stepsOf = (replay) => Array.from({ length: replay.lastStep + 1 }, (_, step) => step);
const labelsOf = (nodes, step = FINISHED) =>
  nodes.map((node) => labelAt(node, step)).map((label) => label && showLabel(label));

/** A recorded search of a tree or a late board, with each node's true value. */
const searches = fc.oneof(
  fc.tuple(nestedLists(4), sides, searchSettings).map(([list, root, settings]) => ({
    ...record(treeGame(list, root), settings),
    trueValue: (node) =>
      minimaxOf(
        node.path.reduce((inner, move) => inner[move], list),
        node.isMax,
      ),
  })),
  fc.tuple(boardsWithAtMost(5), searchSettings).map(([board, settings]) => ({
    ...record(new TicTacToeGame(marksOf(board)), settings),
    trueValue: (node) => SOLVED.get(node.path.reduce(after, board)).value,
  })),
);

describe('labels', () => {
  test('say what the leaves prove, and no more', () => {
    const { root } = record(treeGame(TEXTBOOK)).replay.trees[0];
    expect(labelsOf(root.children)).toEqual(['3', '≤ 2', '2']);
    expect(labelsOf(root.children[1].children)).toEqual(['2', null, null]);
  });

  test('follow hard bounds', () => {
    expect(labelsOf(record(treeGame(TEXTBOOK), { bounds: 'hard' }).replay.trees[0].root.children)).toEqual([
      '3',
      '≤ 3',
      '2',
    ]);
  });

  test('mark an estimate, but not a proven win', () => {
    const { root } = record(new TicTacToeGame(marksOf('XX.OO....')), { depth: 1 }).replay.trees[0];
    expect(labelsOf([root, ...root.children]).map((label) => label.endsWith('?'))).toEqual([
      false,
      false,
      true,
      true,
      true,
      true,
    ]);
  });

  test('are true of the minimax value at every step, under any settings', () => {
    fc.assert(
      fc.property(searches, ({ replay, trueValue }) => {
        const lies = stepsOf(replay).flatMap((step) =>
          replay.momentAt(step).node.lineage.filter((node) => {
            const { relation, value, estimated } = labelAt(node, step) ?? { estimated: true };
            const truth = trueValue(node);
            return (
              !estimated && !{ '=': truth === value, '≥': truth >= value, '≤': truth <= value }[relation]
            );
          }),
        );
        expect(lies.map((node) => node.id)).toEqual([]);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});

describe('stepping', () => {
  test('to the end equals the finished search', () => {
    fc.assert(
      fc.property(searches, ({ replay, results }) => {
        const nodes = allNodes(replay.trees.at(-1).root);
        expect(labelsOf(nodes, replay.lastStep)).toEqual(labelsOf(nodes));
        expect(nodes.map((node) => node.stateAt(replay.lastStep))).toEqual(
          nodes.map((node) => node.stateAt(FINISHED)),
        );
        expect(replay.countsAt(replay.lastStep)).toMatchObject({
          visited: results.visited,
          cutoffs: results.cutoffs,
        });
        expect(labelAt(nodes[0], FINISHED)).toMatchObject({ relation: '=', value: results.value });
      }),
      SEEDED,
    );
  });

  test('counts what the drawing shows, lights a line that exists and has a sentence, at every step', () => {
    fc.assert(
      fc.property(searches, ({ replay }) => {
        for (const step of stepsOf(replay)) {
          const moment = replay.momentAt(step);
          const { root } = moment.node.tree;
          const skipped = allNodes(root).filter((node) => node.stateAt(step) === node.skip);
          const { call, line } = lineAt(moment);
          expect(replay.countsAt(step).pruned).toBe(skipped.length);
          expect(pseudocode(call).map(({ name }) => name)).toContain(line);
          expect(explainStep(moment).text + explainNode(root, step).text).not.toMatch(/undefined|NaN|null/);
        }
      }),
      { ...SEEDED, numRuns: 120 },
    );
  });

  test('shows nothing from a later step', () => {
    // The two trees differ only in a leaf that the first eight steps have not read.
    const views = [2, 7].map((leaf) => {
      const { replay } = record(
        treeGame([
          [3, 5],
          [leaf, 9],
        ]),
      );
      const nodes = allNodes(replay.trees[0].root);
      return [0, 1, 2, 3, 4, 5, 6, 7].map((step) => [
        labelsOf(nodes, step),
        nodes.map((node) =>
          [node.stateAt(step), node.windowAt(step)].slice(0, node.enteredAt <= step ? 2 : 1),
        ),
        replay.countsAt(step),
      ]);
    });
    expect(views[0]).toEqual(views[1]);
  });

  test('goes over subtrees, to cut-offs, and to the decisions before them', () => {
    const { replay } = record(treeGame(TEXTBOOK));
    expect([
      replay.stepOver(1),
      replay.nextCut(0),
      replay.nextCut(12),
      replay.previousCut(20),
      replay.nextDecision(0, 21),
      replay.nextDecision(11, 21),
    ]).toEqual([8, 12, null, 12, 11, 15]);
  });

  test('reaches the far end of plain minimax', () => {
    const { replay } = record(new TicTacToeGame(), { algorithm: 'minimax' });
    expect(replay.lastStep).toBe(2 * 549_946 - 1);
    expect(replay.momentAt(replay.lastStep - 1).node.path).toEqual([8]);
  });
});

describe('a cut-off', () => {
  const textAtCut = (list, settings) => {
    const { replay } = record(treeGame(list), settings);
    return explainStep(replay.momentAt(replay.nextCut(0))).text;
  };

  test('says why', () => {
    expect(textAtCut(TEXTBOOK)).toBe(
      'MIN can hold this to 2 or less. MAX already has 3 from the first move, so the other 2 moves (2 nodes) cannot matter.',
    );
    expect(textAtCut([5, [[[3, 9], 7], 8]])).toContain('MAX already has 5 from the first move, 3 plies up');
    expect(
      textAtCut([
        [3, 5],
        [3, 9],
      ]),
    ).toContain('gains nothing from a tie');
    expect(textAtCut([9, 1], { window: 'payoff' })).toContain('No payoff is higher than 9');
    expect(textAtCut(TEXTBOOK, { bounds: 'hard' })).toContain('It returns 3, clamped');
  });

  test('points to an ancestor of the other side, and to an earlier leaf that holds the bound', () => {
    fc.assert(
      fc.property(nestedLists(5), sides, conventions, (list, root, rules) => {
        const cuts = allNodes(record(treeGame(list, root), rules).replay.trees[0].root).filter(
          (node) => node.kind === Kind.Cut,
        );
        for (const cut of cuts.filter(causeOfCut)) {
          const { ancestor, leaf } = causeOfCut(cut);
          const bound = cut.isMax ? cut.window.beta : cut.window.alpha;
          expect([
            ancestor.isMax,
            cut.lineage.includes(ancestor),
            (leaf?.settledAt ?? 0) < cut.enteredAt,
          ]).toEqual([!cut.isMax, true, true]);
          // Clamping can stand between a leaf and the bound that it led to.
          expect(leaf?.payoff ?? (rules.bounds === 'hard' && bound)).toBe(bound);
        }
      }),
      SEEDED,
    );
  });
});

test('the overview covers each node in the layer of its fate', () => {
  fc.assert(
    fc.property(searches, ({ replay }) => {
      const tree = replay.trees.at(-1);
      const bands = buildBands(tree);
      for (const node of allNodes(tree.root)) {
        const { start, width } = spanOf(node);
        const runs =
          bands[node.ply][node.skip === null ? 'visited' : node.skip === 'pruned' ? 'pruned' : 'reused'];
        expect((coveredUpTo(runs, start + width) - coveredUpTo(runs, start)) / width).toBeCloseTo(1);
      }
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

test('two searches differ by the nodes that only one of them visited', () => {
  const [natural, best] = ['natural', 'best'].map(
    (ordering) => record(treeGame(TEXTBOOK), { ordering }).replay.recording.trace,
  );
  expect(differenceOf(treeGame(TEXTBOOK), [natural, best], null)).toMatchObject({ both: 9, only: [2, 0] });
});

test('the verdict says when the tie-break overrules the search', () => {
  const verdict = (board) => {
    const { replay, results } = record(new TicTacToeGame(marksOf(board)));
    return verdictOf(replay.trees[0], results);
  };
  expect(verdict('XXOOX.O..')).toMatch(
    /X wins in 1 ply\. The search’s first choice \(right\) wins too, but later/,
  );
  expect(verdict('..OX.O.XX')).toMatch(/Best for O: bottom left.*loses sooner/);
});

test('a value is marked as an estimate only if one was read', () => {
  const rootLabel = (list) => labelsOf([record(treeGame(list), { depth: 2 }).replay.trees[0].root])[0];
  expect([rootLabel([5, [1, [[2, 3], 4]]]), rootLabel([5, [6, [[2, 3], 4]]])]).toEqual(['5', '5?']);
});

test('a tie is said not to cut only where it does not', () => {
  const sentences = (settings) => {
    const { replay } = record(
      treeGame([
        [5, 5],
        [5, 5],
      ]),
      settings,
    );
    return stepsOf(replay)
      .map((step) => explainStep(replay.momentAt(step)).text)
      .join(' ');
  };
  expect(sentences({ cutoff: 'strict' })).toContain('tie does not cut');
  expect(sentences({ window: 'payoff' })).not.toContain('tie does not cut');
});

test('the pseudocode does not call MAX-VALUE for a MIN under a MIN', () => {
  const { root } = record(new TreeGame(readTree('min(min(4, 7), 2)').tree)).replay.trees[0];
  expect(pseudocode(root).map(({ text }) => text)).toContain('v ← min(v, VALUE(s′, α, β))');
});
