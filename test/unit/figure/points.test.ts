import { expect, test } from 'vitest';
import { layOutWhole } from '../../../src/figure/drawing/layout.ts';
import { showValueIn } from '../../../src/figure/replay/values.ts';
import { explainStep } from '../../../src/figure/words/explain.ts';
import { exportFigure } from '../../../src/formats/export/figure.ts';
import { ConnectFourGame } from '../../../src/games/connectFour.ts';
import { TicTacToeGame } from '../../../src/games/ticTacToe.ts';
import { treeGame } from '../../support/arbitraries.ts';
import { record, stepsOf } from './searches.ts';

test('where a board is estimated, a win outranks every estimate as shown', () => {
  const search = { game: new ConnectFourGame(), depth: 7 };
  const shown = (wording) => [0.001, -0.012, 1, Infinity].map((value) => showValueIn(search, value, wording));
  expect(shown()).toEqual(['1 point', '−12 points', '1000 points', '∞']);
  expect(shown({ brief: true })).toEqual(['1?', '−12?', '1000', '∞']);
});

test('a board searched to its end, and a typed tree, keep their own values', () => {
  expect(showValueIn({ game: new TicTacToeGame([]), depth: 9 }, -1)).toBe('−1');
  expect(showValueIn({ game: treeGame([[0.5, 2]]), depth: 1 }, 0.5, { exact: false })).toBe('0.5?');
});

test('no figure or sentence of Connect Four has a fraction, while the results keep theirs', () => {
  const { replay, results } = record(new ConnectFourGame(), { depth: 2 });
  const request = { replay, move: results.move, layout: layOutWhole(replay.trees[0].root) };
  const matches = (format, stage, pattern) =>
    [...exportFigure(format, { ...request, stage }).matchAll(pattern)].map((match) => match[1]);
  const texts = [
    ...['solved', 'blank', 20].flatMap((stage) => matches('svg', stage, />([^<]+)<\/text/g)),
    ...matches('dot', 'solved', /label="([^"]*)"/g),
    ...stepsOf(replay).map((step) => explainStep(replay.momentAt(step)).text),
  ];
  expect(texts.filter((text) => /\.\d/.test(text))).toEqual([]);
  expect(texts).toContain('estimate (a win is 1000)');
  expect(Number.isInteger(results.value)).toBe(false);
});
