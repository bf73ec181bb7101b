import { attempt } from '../../base/errors.ts';
import { gameAfter } from '../../library/games.ts';
import type { Problem } from '../../library/settings.ts';
import { analyse, type Results } from '../../search/analyse.ts';
import { depthLimit } from '../../search/rounds.ts';
import type { SearchSettings } from '../../search/settings.ts';
import { sizeIn, takeSurvey } from '../../search/survey.ts';
import { Halt, unlessHalted, type Job } from './job.ts';

/** A search's results; or that it passed the budget; or why it cannot be made. */
export type Count =
  | { readonly kind: 'counted'; readonly results: Results }
  | { readonly kind: 'over'; readonly budget: number }
  | { readonly kind: 'unavailable'; readonly reason: string };

export interface CountsInput extends Problem {
  /** The searches to make, each as its changes to the settings. The depth stays the same. */
  readonly variants: readonly Partial<Omit<SearchSettings, 'depth'>>[];
  /** The most nodes to spend on any one. */
  readonly budget: number;
}

export interface CountsOutput {
  readonly total: number | null;
  /** One for each variant finished so far. */
  readonly counts: readonly Count[];
}

/** Several searches of one position, counted but not recorded. */
export const counts: Job<CountsInput, CountsOutput> = ({ settings, moves, variants, budget }, report) => {
  let game = gameAfter(settings, moves);
  const survey = takeSurvey(game, depthLimit(game, settings));
  report.send({ total: survey && sizeIn(survey, game) });

  function onProgress(visited: number): void {
    report.progress();
    if (visited > budget) throw new Halt();
  }

  function count(variant: Partial<SearchSettings>): Count {
    const { value: results, error } = attempt(() =>
      unlessHalted(() => ({ ...analyse(game, { ...settings, ...variant }, { survey, onProgress }) })),
    );
    if (results) return { kind: 'counted', results };
    game = gameAfter(settings, moves);
    return error ? { kind: 'unavailable', reason: error.message } : { kind: 'over', budget };
  }

  const done: Count[] = [];
  for (const variant of variants) {
    done.push(count(variant));
    report.send({ counts: [...done] });
  }
};
