import { random } from '../../search/orderings/fixed.ts';
import { depthLimit } from '../../search/rounds.ts';
import { Search } from '../../search/search.ts';
import type { Problem } from '../../solver/problem.ts';
import type { Job } from './job.ts';

export interface RandomOrdersInput extends Problem {
  readonly runs: number;
}

export interface RandomOrdersOutput {
  /** The nodes visited under each seed so far, starting from the settings' own. */
  readonly visited: readonly number[];
}

export const randomOrders: Job<RandomOrdersInput, RandomOrdersOutput> = (
  { settings, moves, runs },
  report,
  gameAfter,
) => {
  const game = gameAfter(settings, moves);
  const visited: number[] = [];
  const onProgress = (): void => report.progress(() => ({ visited: [...visited] }));
  for (let run = 0; run < runs; run++) {
    const search = new Search(game, settings, { ordering: random(game, settings.seed + run), onProgress });
    search.run(depthLimit(game, settings));
    visited.push(search.visited);
    onProgress();
  }
  report.send({ visited });
};
