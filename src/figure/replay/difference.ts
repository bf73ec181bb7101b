import type { Game } from '../../search/game.ts';
import { sizeIn, slotAfter, type Survey } from '../../search/survey.ts';
import { childrenByMove, rootsOf, type Trace } from '../../search/trace.ts';
import { builtBand, newBand, type Band, type BandBuilder } from './bands.ts';

/** Two searches of one tree, laid out alike in natural order. Each pair has the first search's part first. */
export interface Difference {
  readonly both: number;
  readonly only: readonly [number, number];
  /** What only that search visited is `visited`, and what both did is `shared`. */
  readonly bands: readonly [Band[], Band[]];
}

export function differenceOf(game: Game, traces: readonly [Trace, Trace], survey: Survey | null): Difference {
  const bands: [BandBuilder[], BandBuilder[]] = [[], []];
  const only: [number, number] = [0, 0];
  let both = 0;

  function visit(nodes: readonly number[][], ply: number, start: number, width: number): void {
    const isShared = nodes.every((entries) => entries.length > 0);
    if (isShared) both++;
    for (const side of [0, 1]) {
      const band = (bands[side][ply] ??= newBand());
      if (nodes[side].length === 0) continue;
      band[isShared ? 'shared' : 'visited'].add(start, width);
      if (!isShared) only[side]++;
    }

    const children = traces.map((trace, side) => childrenByMove(trace, nodes[side]));
    if (children.every((byMove) => byMove.size === 0)) return;
    const moves = game.moves();
    const unit = width / (survey ? sizeIn(survey, game) - 1 : moves.length);
    for (const move of moves) {
      const childWidth = unit * (survey ? survey.size[slotAfter(survey, game, move)] : 1);
      if (children.some((byMove) => byMove.has(move))) {
        game.play(move);
        visit(
          children.map((byMove) => byMove.get(move) ?? []),
          ply + 1,
          start,
          childWidth,
        );
        game.undo(move);
      }
      start += childWidth;
    }
  }

  visit(traces.map(rootsOf), 0, 0, 1);
  return { both, only, bands: [bands[0].map(builtBand), bands[1].map(builtBand)] };
}
