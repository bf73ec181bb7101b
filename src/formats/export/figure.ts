import { explainStep } from '../../figure/explain.ts';
import { BLANK } from '../../figure/glyph.ts';
import type { Layout } from '../../figure/layout.ts';
import { showCount } from '../../figure/numbers.ts';
import type { Replay } from '../../figure/replay.ts';
import { sceneAt, type Scene } from '../../figure/scene.ts';
import { drawSheet } from '../../figure/sheet.ts';
import { InputError } from '../../search/errors.ts';
import type { Move } from '../../search/game.ts';
import { toBeamer, type Slide } from './beamer.ts';
import { toDot } from './dot.ts';
import { toSvg } from './svg.ts';
import { toTikz } from './tikz.ts';

export const FIGURE_FORMATS = ['svg', 'tikz', 'beamer', 'dot'] as const;
export type FigureFormat = (typeof FIGURE_FORMATS)[number];

export interface FigureRequest {
  readonly replay: Replay;
  readonly move: Move | null;
  readonly layout: Layout;
  /** Solved, blank for students to fill in, or at a step. Beamer goes through all the steps. */
  readonly stage: 'solved' | 'blank' | number;
}

const MOST_SLIDES = 250;

/** A slide for each step that enters or leaves a node of the layout. */
function slidesOf({ replay, move, layout }: FigureRequest): Slide[] {
  const steps = layout.nodes
    .flatMap(({ node }) => (node.index === null ? [] : [node.enteredAt, node.settledAt]))
    .filter((step) => step <= replay.lastStep)
    .sort((a, b) => a - b);
  if (steps.length > MOST_SLIDES) {
    throw new InputError(
      'limit',
      `That would be ${showCount(steps.length)} slides, and the most is ${MOST_SLIDES}. Use a smaller tree, or a part of it.`,
    );
  }
  return steps.map((step) => ({
    sheet: drawSheet(layout, sceneAt(replay, move, step), { legend: false }),
    caption: explainStep(replay.momentAt(step)).text,
  }));
}

export function exportFigure(format: FigureFormat, request: FigureRequest): string {
  const { replay, move, layout, stage } = request;
  const { tree } = layout.nodes[0].node;
  // An early round of deepening is solved at its own end, not at the search's.
  const solved: Scene =
    tree === replay.trees.at(-1) ? sceneAt(replay, move, null) : { step: tree.root.settledAt };
  const scene: Scene =
    stage === 'blank' ? { step: BLANK } : stage === 'solved' ? solved : sceneAt(replay, move, stage);
  const algorithm = replay.trees[0].settings.algorithm === 'minimax' ? 'Minimax' : 'Alpha-beta';
  const visited = showCount(replay.countsAt(solved.step).visited);
  const outOf = tree.root.size === null ? '' : ` of ${showCount(tree.root.size)}`;
  const order = tree.settings.order === '' ? `${tree.settings.ordering} ordering` : 'ordered by hand';
  const caption =
    stage === 'solved' && replay.recording.trace.complete
      ? `${algorithm}, ${order}: ${visited}${outOf} nodes visited`
      : '';
  switch (format) {
    case 'svg':
      return toSvg(
        drawSheet(layout, scene, { caption }),
        stage === 'blank' ? 'Game tree' : `${algorithm} search of a game tree`,
      );
    case 'tikz':
      return toTikz(drawSheet(layout, scene, { caption }));
    case 'beamer':
      return toBeamer(slidesOf(request), `${algorithm}, step by step`);
    case 'dot':
      return toDot(layout, scene);
  }
}
