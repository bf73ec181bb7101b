import type { Game, Move } from './game.ts';
import { movesOf, type Search } from './search.ts';
import type { SearchSettings } from './settings.ts';

export interface Counts {
  readonly visited: number;
  readonly leaves: number;
  readonly cutoffs: number;
  readonly firstMoveCutoffs: number;
  readonly tableHits: number;
  readonly visitedByPly: readonly number[];
}

/** One search from the root. Iterative deepening makes several; its counts include the earlier ones. */
export interface Round extends Counts {
  readonly depth: number;
  readonly value: number;
  readonly exact: boolean;
  readonly line: readonly Move[];
}

export const depthLimit = (game: Game, settings: SearchSettings): number =>
  Math.min(settings.depth ?? Infinity, game.pliesLeft());

/** Iterative deepening starts at one ply, and goes one deeper each round. */
export const firstDepth = (game: Game, settings: SearchSettings): number =>
  Math.min(settings.ordering === 'deepening' ? 1 : Infinity, depthLimit(game, settings));

/** Yields each round as it ends: one, unless the ordering is `deepening`. */
export function* searchRounds(game: Game, settings: SearchSettings, search: Search): Generator<Round> {
  const limit = depthLimit(game, settings);
  for (let depth = firstDepth(game, settings); depth <= limit; depth++) {
    const { estimates } = search;
    const value = search.run(depth);
    // No estimate is as good as a win, so a win or a loss cannot rest on one.
    const exact = search.estimates === estimates || (game.isBoard && Math.abs(value) === 1);
    const { visited, leaves, cutoffs, firstMoveCutoffs, tableHits } = search;
    const visitedByPly = Array.from(search.visitedByPly.subarray(0, depth + 1));
    const counts = { visited, leaves, cutoffs, firstMoveCutoffs, tableHits, visitedByPly };
    yield { ...counts, depth, value, exact, line: movesOf(search.line) };
    if (exact && settings.depth === null) return;
  }
}
