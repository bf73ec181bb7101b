import { analyse } from '../../search/analyse.ts';
import { peek, type Move } from '../../search/game.ts';
import { DEFAULT_SEARCH } from '../../search/settings.ts';
import type { Problem } from '../../solver/problem.ts';
import type { Job } from './job.ts';

/** How the game ends after a move: its value, and the plies to the end with the move itself. */
export interface Outcome {
  readonly move: Move;
  readonly value: number;
  readonly plies: number;
}

export interface OutcomesOutput {
  /** Only the moves whose outcome could be proved within the depth limit. */
  readonly outcomes: readonly Outcome[];
}

export const outcomes: Job<Problem, OutcomesOutput> = ({ settings, moves }, report, gameAfter) => {
  const game = gameAfter(settings, moves);
  const quick = {
    ...DEFAULT_SEARCH,
    ordering: 'tactical',
    table: true,
    depth: settings.depth && settings.depth - 1,
  } as const;
  const proved: Outcome[] = [];
  for (const move of game.isOver() ? [] : game.moves()) {
    const { value, plies } = peek(
      game,
      [move],
      () => analyse(game, quick, { survey: null, onProgress: () => report.progress() }).results,
    );
    if (plies !== null) proved.push({ move, value, plies: plies + 1 });
    report.send({ outcomes: [...proved] });
  }
};
