import fc from 'fast-check';
import { labelAt, showLabel } from '../../../src/figure/replay/label.ts';
import { FINISHED } from '../../../src/figure/replay/searchTree.ts';
import { TicTacToeGame } from '../../../src/games/ticTacToe.ts';
import { replayOf } from '../../../src/library/record.ts';
import { DEFAULT_SEARCH } from '../../../src/search/settings.ts';
import { boardsWithAtMost, nestedLists, searchSettings, sides, treeGame } from '../../support/arbitraries.ts';
import { after, boardToDepth, listToDepth, marksOf, minimaxOf, SOLVED, toMove } from '../../support/naive.ts';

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

const pliesLeftAt = (node) => node.tree.round.depth - node.ply;

function treeSearch([list, root, settings]) {
  const leaves = list.flat(Infinity);
  const estimate = Math.min(Math.max(0, Math.min(...leaves)), Math.max(...leaves));
  const valueTo = (depth, { path, turn }) => {
    const subtree = path.reduce((inner, move) => inner[move], list);
    return minimaxOf(listToDepth(subtree, depth, estimate), turn === 'MAX');
  };
  return {
    ...record(treeGame(list, root), settings),
    trueValue: (node) => valueTo(Infinity, node),
    valueAtLimit: (node) => valueTo(pliesLeftAt(node), node),
  };
}

function boardSearch([board, settings]) {
  const boardAt = (node) => node.path.reduce(after, board);
  return {
    ...record(new TicTacToeGame(marksOf(board)), settings),
    trueValue: (node) => SOLVED.get(boardAt(node)).value,
    valueAtLimit: (node) =>
      minimaxOf(boardToDepth(boardAt(node), pliesLeftAt(node)), toMove(boardAt(node)) === 'X'),
  };
}

/**
 * A recorded search of a tree or a board. `trueValue` gives a node's minimax value, and `valueAtLimit` its value
 * when the game is cut off at the depth of the node's round.
 */
const searchesUnder = (settings, emptyCells) =>
  fc.oneof(
    fc.tuple(nestedLists(4), sides, settings).map(treeSearch),
    fc.tuple(boardsWithAtMost(emptyCells), settings).map(boardSearch),
  );

export const searches = searchesUnder(searchSettings, 5);

/** With a depth limit. Every other one deepens to it, and so meets estimates in each round. */
export const limitedSearches = searchesUnder(
  fc
    .tuple(searchSettings, fc.integer({ min: 1, max: 4 }), fc.constantFrom({}, { ordering: 'deepening' }))
    .map(([settings, depth, deepening]) => ({ ...settings, depth, ...deepening })),
  7,
);
