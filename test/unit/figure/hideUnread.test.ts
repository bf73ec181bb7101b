import { expect, test } from 'vitest';
import { layOutPath, layOutWhole } from '../../../src/figure/drawing/layout.ts';
import { describeNode } from '../../../src/figure/words/explain.ts';
import { exportFigure, FIGURE_FORMATS } from '../../../src/formats/export/figure.ts';
import { treeGame } from '../../support/arbitraries.ts';
import { allNodes, record, stepsOf } from './searches.ts';

const searchWith = (pruned) =>
  record(
    treeGame([
      [30, 77],
      [20, pruned],
    ]),
  );

function figureWith(pruned, format, stage, hideUnread = true, layOut = layOutWhole) {
  const { replay, results } = searchWith(pruned);
  const layout = layOut(replay.trees[0].root, { hideUnread });
  return exportFigure(format, { replay, move: results.move, layout, stage });
}

const layOutLastMove = (root, wishes) => layOutPath(root.children[1], 600, 0, wishes);

test.each(FIGURE_FORMATS)('a hidden leaf leaves no trace in %s', (format) => {
  for (const layOut of [layOutWhole, layOutLastMove]) {
    const figure = (pruned, hide) => figureWith(pruned, format, 'solved', hide, layOut);
    expect(figure(4, true)).toBe(figure(55, true));
    expect(figure(4, false)).not.toBe(figure(5, false));
  }
});

test('a hidden leaf shows, and is spoken, from the step that reads it', () => {
  const { replay } = searchWith(55);
  const leaf = allNodes(replay.trees[0].root).find((node) => node.payoff === 77);
  for (const step of stepsOf(replay)) {
    expect(figureWith(55, 'svg', step).includes('>77<')).toBe(step >= leaf.enteredAt);
    expect(describeNode(leaf, step, true).includes('77')).toBe(step >= leaf.enteredAt);
  }
});

test('a blank figure keeps its leaves, since they are the question', () => {
  expect(figureWith(55, 'svg', 'blank')).toContain('>55<');
});
