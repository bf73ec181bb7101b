// What drives the search: one round to the depth limit, or iterative deepening.
import type { Game, Move } from './game.ts';
import type { Counts, Observer } from './observer.ts';
import type { Ordering } from './orderings/ordering.ts';
import { ORDERINGS } from './orderings/registry.ts';
import { Search } from './search.ts';
import type { SearchSettings } from './settings.ts';

/** One search from the root. Its counts include those of earlier rounds. */
export interface Round extends Counts {
  readonly depth: number;
  readonly value: number;
  readonly exact: boolean;
  readonly line: readonly Move[];
}

export const depthLimit = (game: Game, settings: SearchSettings): number =>
  Math.min(settings.depth ?? Infinity, game.pliesLeft());

/** The depth of each round that may be needed. Iterative deepening starts at one ply, and adds one each round. */
export function roundDepths(game: Game, settings: SearchSettings): number[] {
  const limit = depthLimit(game, settings);
  return ORDERINGS[settings.ordering].deepens && limit > 0
    ? Array.from({ length: limit }, (_, round) => round + 1)
    : [limit];
}

/** Yields each round as it ends. Unless a depth was asked for, it stops as soon as the value is proven. */
export function* searchRounds(
  game: Game,
  settings: SearchSettings,
  ordering: Ordering,
  observer: Observer,
): Generator<Round> {
  const search = new Search(game, settings, ordering, observer);
  for (const depth of roundDepths(game, settings)) {
    const { estimates } = observer;
    const value = search.run(depth);
    const exact = observer.estimates === estimates || isProvenWin(game, value);
    yield { ...observer.counts(), depth, value, exact, line: observer.bestLine() };
    if (exact && settings.depth === null) return;
  }
}

/** No estimate is as good as a win, so a win or a loss cannot rest on one. */
export const isProvenWin = (game: Game, value: number): boolean =>
  game.isWinOrLose && Math.abs(value) === game.highestPayoff;
