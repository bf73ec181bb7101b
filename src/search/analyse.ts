import { completeLine, findEnding } from './ending.ts';
import type { Game, Move } from './game.ts';
import { keepCompiled } from './keepCompiled.ts';
import { createOrdering } from './orderings/create.ts';
import { depthLimit, firstDepth, searchRounds, type Counts, type Round } from './rounds.ts';
import { Search, type SearchOptions } from './search.ts';
import type { SearchSettings } from './settings.ts';
import { sizeIn, takeSurvey, type Survey } from './survey.ts';
import { Recorder } from './recorder.ts';
import { countDistinct, rootsOf, type Trace } from './trace.ts';

export interface Results extends Counts {
  /** The root's value, for MAX. */
  readonly value: number;
  /** False when the value rests on an estimate at the depth limit. */
  readonly exact: boolean;
  /** The move to play, or `null` when the game is over. */
  readonly move: Move | null;
  /** The search's own best line. It starts with `move` unless another move wins sooner or loses later. */
  readonly line: readonly Move[];
  /** On a board, when `exact`: plies to the end if the winner hurries and the loser stalls. */
  readonly plies: number | null;
  /** Plies looked ahead. */
  readonly depth: number;
  /** Nodes in the whole tree, and those of them never entered; `null` where counting would take too long. */
  readonly total: number | null;
  readonly pruned: number | null;
}

export interface AnalysisOptions extends Pick<SearchOptions, 'recorder' | 'onLeaf' | 'onProgress'> {
  /** A survey of this game to this depth, or `null` if it is known to be too large, to save taking it again. */
  readonly survey?: Survey | null;
  readonly onRound?: (round: Round) => void;
}

export interface Analysis {
  readonly results: Results;
  readonly rounds: readonly Round[];
  readonly survey: Survey | null;
  readonly trace: Trace | null;
}

/** Searches a position under these settings, and works out everything that is reported about it. */
export function analyse(game: Game, settings: SearchSettings, options: AnalysisOptions = {}): Analysis {
  const { survey = takeSurvey(game, depthLimit(game, settings)), onLeaf, onProgress } = options;
  // Only a recording can tell which nodes no round of deepening ever entered.
  const recorder =
    options.recorder ?? (survey && settings.ordering === 'deepening' ? new Recorder() : undefined);
  if (game.isBoard && firstDepth(game, settings) === game.pliesLeft()) recorder?.expectPayoffsOnly();
  if (survey && settings.algorithm === 'minimax') recorder?.expect(sizeIn(survey, game));
  keepCompiled(game);
  const ordering = createOrdering(game, settings, survey);
  const search = new Search(game, settings, { ordering, recorder, onLeaf, onProgress });
  const rounds: Round[] = [];
  for (const round of searchRounds(game, settings, search)) {
    rounds.push(round);
    options.onRound?.(round);
  }
  const trace = recorder?.finish() ?? null;
  return {
    results: summarise(game, { rounds, survey, trace }, () => onProgress?.(search.visited)),
    rounds,
    survey,
    trace,
  };
}

/** The results after the last of `rounds`. */
export function summarise(
  game: Game,
  { rounds, survey, trace }: Omit<Analysis, 'results'>,
  onProgress?: () => void,
): Results {
  const last = rounds[rounds.length - 1];
  const first = last.line[0] ?? null;
  const { move, plies } =
    game.isBoard && last.exact
      ? findEnding(game, last.value, first, onProgress)
      : { move: first, plies: null };
  const total = survey && sizeIn(survey, game);
  const entered = enteredIn(rounds, trace);
  const line = completeLine(game, last.line, last.depth, onProgress);
  return {
    ...last,
    line,
    move,
    plies,
    total,
    pruned: total === null || entered === null ? null : total - entered,
  };
}

function enteredIn(rounds: readonly Round[], trace: Trace | null): number | null {
  const { visited } = rounds[rounds.length - 1];
  if (rounds.length === 1) return visited;
  return trace?.complete && trace.end.length === visited ? countDistinct(trace, rootsOf(trace)) : null;
}
