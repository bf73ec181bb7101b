import { InputError } from '../base/errors.ts';
import { withLazy } from '../base/lazy.ts';
import { estimator, type Evaluation } from '../formulas/evaluation.ts';
import { ruleOrdering, type Rule } from '../formulas/rule.ts';
import { isBoardGame } from '../games/board.ts';
import { EvaluatedGame } from '../games/evaluatedGame.ts';
import { TicTacToeGame } from '../games/ticTacToe.ts';
import { TreeGame } from '../games/treeGame.ts';
import { analyse, type AnalysisOptions, type Results } from '../search/analyse.ts';
import type { Game } from '../search/game.ts';
import './formulas.ts';
import { byHand } from '../search/orderings/byHand.ts';
import { createGame } from './games.ts';
import { unfold, type OwnGame } from './ownGame.ts';
import { rangesOfX, type XRange } from './ranges.ts';
import { readSettings, requireSettings, type Settings } from './settings.ts';
import { TicTacToe, toMatrix } from './TicTacToe.ts';

export interface Solution extends Results {
  /** Trees: the leaves read, in the order read, numbered from 0, left to right, before any ordering. */
  readonly evaluated?: readonly number[];
  /** Trees with an unknown leaf: what the search does for each x, or `null` where that cannot be listed. */
  readonly ranges?: readonly XRange[] | null;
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
  const solution = Object.assign(analyse(game, settings, { ...options, onLeaf }), { evaluated });
  // A rule that is a function may do anything with x.
  return game.hasUnknown
    ? withLazy(solution, { ranges: () => (options.ordering ? null : rangesOfX(settings)) })
    : solution;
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

/** A game of one's own starts from `position`, which is a state of that game. */
export interface OwnSettings<State> extends Omit<SolveSettings, 'game' | 'position'> {
  readonly game: OwnGame<State>;
  readonly position?: State;
}

function ownGameAt({ game, position }: OwnSettings<unknown>, settings: Settings): Game {
  const start = position ?? (game instanceof TicTacToe ? toMatrix(new TicTacToeGame().cells()) : undefined);
  if (start === undefined)
    throw new InputError('setting', 'Your own game needs its start state as the position.');
  if (settings.evaluation !== '')
    throw new InputError('setting', 'Give your own game an estimate method, in place of an evaluation.');
  return new TreeGame(unfold(game, start, settings.depth), 'MAX', {
    payoffs: settings.payoffs,
    min: settings.min,
  });
}

const isOwn = (given: SolveSettings | OwnSettings<unknown>): given is OwnSettings<unknown> =>
  typeof given.game === 'object' && given.game !== null;

/** Searches a position and returns the results. Bad input throws an `InputError`. */
export function solve<State>(given: SolveSettings | OwnSettings<State> = {}): Solution {
  requireSettings(given);
  const [rule, evaluation] = [asFunction(given.rule), asFunction(given.evaluation)];
  const settings = readSettings({
    ...given,
    ...(rule && { rule: rule.toString() }),
    ...(evaluation && !isOwn(given) && { evaluation: '' }),
    ...(isOwn(given) && { game: 'tree', position: null }),
  });
  const game = isOwn(given) ? ownGameAt(given, settings) : gameWith(settings, evaluation);
  const ordering =
    rule && settings.ordering === 'rule' ? byHand(game, ruleOrdering(game, rule), settings.order) : undefined;
  return (isOwn(given) ? analyse : solveGame)(game, settings, { ordering });
}
