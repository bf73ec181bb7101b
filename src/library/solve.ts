import { InputError } from '../base/errors.ts';
import { TreeGame } from '../games/treeGame.ts';
import { analyse, type AnalysisOptions, type Results } from '../search/analyse.ts';
import type { Game } from '../search/game.ts';
import type { SearchSettings } from '../search/settings.ts';
import { createGame } from './games.ts';
import { readSettings, type Settings } from './settings.ts';

export interface Solution extends Results {
  /** Trees: the leaves read, in the order read, numbered from 0, left to right, before any ordering. */
  readonly evaluated?: readonly number[];
}

const MOST_EVALUATED = 5_000_000;

export function solveGame(game: Game, settings: SearchSettings, options: AnalysisOptions = {}): Solution {
  if (!(game instanceof TreeGame)) return analyse(game, settings, options);
  const evaluated: number[] = [];
  const onLeaf = (): void => {
    if (game.isOver()) evaluated.push(game.leafNumber());
    if (evaluated.length > MOST_EVALUATED)
      throw new InputError(
        'limit',
        'Deepening would read this tree’s leaves more than 5 million times in all. Use another ordering, or a depth.',
      );
  };
  return Object.assign(analyse(game, settings, { ...options, onLeaf }), { evaluated });
}

/** Searches a position and returns the results. Bad input throws an `InputError`. */
export function solve(given: Partial<Settings> = {}): Solution {
  const settings = readSettings(given);
  return solveGame(createGame(settings), settings);
}
