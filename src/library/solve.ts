import { InputError } from '../base/errors.ts';
import { estimator, type Evaluation } from '../formulas/evaluation.ts';
import { ruleOrdering, type Rule } from '../formulas/rule.ts';
import { isBoardGame } from '../games/board.ts';
import { EvaluatedGame } from '../games/evaluatedGame.ts';
import { TreeGame } from '../games/treeGame.ts';
import { analyse, type AnalysisOptions, type Results } from '../search/analyse.ts';
import type { Game } from '../search/game.ts';
import './formulas.ts';
import { byHand } from '../search/orderings/byHand.ts';
import { createGame } from './games.ts';
import { readSettings, requireSettings, type Settings } from './settings.ts';

export interface Solution extends Results {
  /** Trees: the leaves read, in the order read, numbered from 0, left to right, before any ordering. */
  readonly evaluated?: readonly number[];
}

const MOST_EVALUATED = 5_000_000;

export function solveGame(game: Game, settings: Settings, options: AnalysisOptions = {}): Solution {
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

/** The settings as a program gives them. In place of a formula it may give a function. */
export interface SolveSettings extends Partial<Omit<Settings, 'rule' | 'evaluation'>> {
  readonly rule?: Rule;
  readonly evaluation?: Evaluation;
}

/** Unlike `createGame`, this reads the evaluation at once, even if the search will estimate nothing. */
export function gameWith(settings: Settings, evaluation: Evaluation = settings.evaluation): Game {
  const game = createGame({ ...settings, evaluation: '' });
  if (evaluation === '') return game;
  if (isBoardGame(game)) return new EvaluatedGame(game, estimator(game, evaluation));
  throw new InputError(
    'setting',
    'An evaluation counts lines on a board, and this game has none. Leave it out.',
  );
}

const asFunction = <F>(formula: string | F | undefined): F | undefined =>
  typeof formula === 'function' ? formula : undefined;

/** Searches a position and returns the results. Bad input throws an `InputError`. */
export function solve(given: SolveSettings = {}): Solution {
  requireSettings(given);
  const [rule, evaluation] = [asFunction(given.rule), asFunction(given.evaluation)];
  const settings = readSettings({
    ...given,
    ...(rule && { rule: rule.toString() }),
    ...(evaluation && { evaluation: '' }),
  });
  const game = gameWith(settings, evaluation);
  const ordering =
    rule && settings.ordering === 'rule' ? byHand(game, ruleOrdering(game, rule), settings.order) : undefined;
  return solveGame(game, settings, { ordering });
}
