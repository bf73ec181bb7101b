import fc from 'fast-check';
import { labelAt, showLabel } from '../../../src/figure/replay/label.ts';
import { FINISHED } from '../../../src/figure/replay/searchTree.ts';
import { TicTacToeGame } from '../../../src/games/ticTacToe.ts';
import { replayOf } from '../../../src/library/record.ts';
import { DEFAULT_SEARCH } from '../../../src/search/settings.ts';
import { boardsWithAtMost, nestedLists, searchSettings, sides, treeGame } from '../../support/arbitraries.ts';
import { after, marksOf, minimaxOf, SOLVED } from '../../support/naive.ts';

export const TEXTBOOK = [
  [3, 12, 8],
  [2, 4, 6],
  [14, 5, 2],
];

export const record = (game, settings = {}) => replayOf(game, { ...DEFAULT_SEARCH, ...settings });
export const allNodes = (node) => [node, ...node.children.flatMap(allNodes)];
export const stepsOf = (replay) => Array.from({ length: replay.lastStep + 1 }, (_, step) => step);
export const labelsOf = (nodes, step = FINISHED) =>
  nodes.map((node) => labelAt(node, step)).map((label) => label && showLabel(label));

/** A recorded search of a tree or a late board, with each node's true value. */
export const searches = fc.oneof(
  fc.tuple(nestedLists(4), sides, searchSettings).map(([list, root, settings]) => ({
    ...record(treeGame(list, root), settings),
    trueValue: (node) =>
      minimaxOf(
        node.path.reduce((inner, move) => inner[move], list),
        node.turn === 'MAX',
      ),
  })),
  fc.tuple(boardsWithAtMost(5), searchSettings).map(([board, settings]) => ({
    ...record(new TicTacToeGame(marksOf(board)), settings),
    trueValue: (node) => SOLVED.get(node.path.reduce(after, board)).value,
  })),
);
