import { expect, test } from 'vitest';
import { layOutWhole } from '../../../../src/figure/drawing/layout.ts';
import { exportFigure } from '../../../../src/formats/export/figure.ts';
import { TicTacToeGame } from '../../../../src/games/ticTacToe.ts';
import { treeGame } from '../../../support/arbitraries.ts';
import { record, TEXTBOOK } from '../../figure/searches.ts';

function svgOf(game, settings, stage) {
  const { replay, results } = record(game, settings);
  return exportFigure('svg', {
    replay,
    move: results.move,
    layout: layOutWhole(replay.trees.at(-1).root),
    stage,
  });
}

test('deepening’s visits are not given as a part of the tree', () => {
  expect(svgOf(treeGame(TEXTBOOK), { ordering: 'deepening' }, 'solved')).toMatch(/\d+ visits in 2 rounds/);
});

test('a blank figure has the estimates at its depth limit', () => {
  expect(svgOf(new TicTacToeGame(), { depth: 1 }, 'blank').match(/>\d\?</g)).toHaveLength(9);
});
