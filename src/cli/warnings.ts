// What the command says on standard error while it carries on.
import { attempt } from '../base/errors.ts';
import { counted } from '../base/numbers.ts';
import { isBoardGame, type BoardGame } from '../games/board.ts';
import { TreeGame } from '../games/treeGame.ts';
import { createGame } from '../library/games.ts';
import type { Settings } from '../library/settings.ts';
import { analyse } from '../search/analyse.ts';
import { moverOf, type Game } from '../search/game.ts';
import { ORDERINGS } from '../search/orderings/registry.ts';
import { depthLimit } from '../search/rounds.ts';

export function warn(message: string): void {
  process.stderr.write(`prunelab: ${message}\n`);
}

type Reason = [option: keyof Settings | 'step', whyIdle: () => string | false];

/** For each option that can be idle: why it is, or `false` if it counts. */
function reasonsToIgnore(game: Game, settings: Settings, isBlank: boolean): Reason[] {
  const isTree = settings.game === 'tree';
  const unpruned = (): string | false => settings.algorithm === 'minimax' && 'minimax prunes nothing';
  // No row of leaves fits this factor, so a text that still reads does not look at it.
  const takesAnyBranching = (): boolean =>
    !attempt(() => createGame({ ...settings, branching: Number.MAX_SAFE_INTEGER })).error;
  return [
    ['size', () => settings.game !== 'mnk' && 'it needs --game mnk'],
    [
      'root',
      () =>
        isTree
          ? moverOf(game) !== settings.root && 'the tree says who is at its root'
          : 'in this game, the position says who moves',
    ],
    [
      'branching',
      () => (!isTree || takesAnyBranching()) && 'it is for a tree written as a flat row of leaves',
    ],
    ...(['levels', 'min', 'payoffs'] as const).map((option): Reason => [
      option,
      () => !isTree && 'it needs --game tree',
    ]),
    ['x', () => !(game instanceof TreeGame && game.hasUnknown) && 'no leaf is x'],
    ...(['take', 'misere'] as const).map((option): Reason => [
      option,
      () => settings.game !== 'nim' && 'it needs --game nim',
    ]),
    ['rule', () => settings.ordering !== 'rule' && `--ordering ${settings.ordering} is used instead`],
    ['seed', () => settings.ordering !== 'random' && 'it needs --ordering random'],
    ['ordering', () => ['killer', 'history', 'fewest', 'most'].includes(settings.ordering) && unpruned()],
    ['cutoff', unpruned],
    ['bounds', unpruned],
    ['window', unpruned],
    ['step', () => isBlank && 'a blank figure has no steps'],
  ];
}

export function warnOfIgnored(
  given: readonly string[],
  game: Game,
  settings: Settings,
  isBlank: boolean,
): void {
  if (
    settings.evaluation !== '' &&
    depthLimit(game, settings) === game.pliesLeft() &&
    !game.isOver() &&
    !ORDERINGS[settings.ordering].deepens
  )
    warn(
      'This search sees to the end of the game, so no leaf is estimated. Add --depth to try the evaluation.',
    );
  for (const [option, whyIgnored] of reasonsToIgnore(game, settings, isBlank)) {
    const reason = given.includes(option) && whyIgnored();
    if (reason) warn(`--${option} is ignored: ${reason}.`);
  }
}

/** In leaves read: minutes of work, and a moment's. */
const LONG_SEARCH = 1e9;
const SHORT_SEARCH = 1e6;

/** Roughly the leaves read if no game ended early. In an ordinary order, alpha-beta reads b^(3d/4) of b^d. */
function workFor(game: BoardGame, { algorithm }: Settings, depth: number): number {
  const moves = game.moves().length;
  let leaves = 1;
  for (let ply = 0; ply < depth; ply++) leaves *= game.hasGravity ? moves : moves - ply;
  return algorithm === 'minimax' ? leaves : leaves ** 0.75;
}

const REPORTS_IN_A_TRIAL = 50;
class TrialOver extends Error {}

/** Many searches of a vast tree end early, and only trying tells which. The trial has a game of its own to abandon. */
function endsSoon(settings: Settings): boolean {
  let reports = 0;
  const onProgress = (): void => {
    if (++reports > REPORTS_IN_A_TRIAL) throw new TrialOver();
  };
  try {
    analyse(createGame(settings), settings, { onProgress });
    return true;
  } catch (thrown) {
    if (thrown instanceof TrialOver) return false;
    throw thrown;
  }
}

/** Typed trees are limited in size, so only a board can be endless. */
export function warnIfEndless(game: Game, settings: Settings): void {
  if (!isBoardGame(game) || game.isOver()) return;
  const depth = depthLimit(game, settings);
  if (workFor(game, settings, depth) < LONG_SEARCH || endsSoon(settings)) return;
  let quickDepth = 1;
  while (workFor(game, settings, quickDepth + 1) <= SHORT_SEARCH) quickDepth++;
  const advice =
    settings.depth !== null
      ? `Use --depth ${quickDepth}`
      : ORDERINGS[settings.ordering].deepens
        ? `Add --depth ${quickDepth}`
        : `Add --depth ${quickDepth}, or --ordering deepening, which stops once the result is proven`;
  warn(
    `This search looks ${counted(depth, 'ply', 'plies')} ahead, and may never end. ${advice}. Ctrl+C stops it.`,
  );
}

const HUGE_OUTPUT_BYTES = 500_000;

export function warnIfHuge(output: string): void {
  const bytes = Buffer.byteLength(output);
  if (bytes > HUGE_OUTPUT_BYTES)
    warn(
      `The output is large: ${(bytes / 1e6).toFixed(1)} MB.${process.stdout.isTTY ? ' Add > FILE to save it.' : ''}`,
    );
}
